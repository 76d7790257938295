// The baseline: one TD update of a 2-6-1 tanh network in neataptic, without an environment.
import neataptic from "neataptic";
import { measureSeconds } from "./timing.js";

const STATE_COUNT = 1024;
const UPDATE_COUNT = 1_000_000;

/**
 * Returns a function that performs `updateCount` updates. Inputs and target are preallocated.
 * @returns {(updateCount: number) => void}
 */
function createUpdater() {
  const network = new neataptic.architect.Perceptron(2, 6, 1);
  for (const node of network.nodes) node.squash = neataptic.methods.activation.TANH;
  const states = Array.from({ length: STATE_COUNT }, () => [
    Math.random() * 2 - 1,
    Math.random() * 2 - 1,
  ]);
  const target = [0];
  return (updateCount) => {
    for (let step = 0; step < updateCount; step++) {
      target[0] = 1 + network.noTraceActivate(states[(step + 1) % STATE_COUNT])[0];
      network.activate(states[step % STATE_COUNT]);
      network.propagate(0.2, 0, true, target);
    }
  };
}

const runUpdates = createUpdater();

/** Returns the mean seconds per update. */
export function timeUpdate() {
  return measureSeconds(() => runUpdates(UPDATE_COUNT)) / UPDATE_COUNT;
}
