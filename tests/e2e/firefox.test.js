// Reruns the main tests in Firefox. They compare its fingerprints with the CLI's.
import "./use-firefox.js";
import "./install.test.js";
import "./training.test.js";
