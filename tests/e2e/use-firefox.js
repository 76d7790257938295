// Import this first to run the test files imported after it in Firefox.
process.env.TEST_BROWSER = "firefox";
