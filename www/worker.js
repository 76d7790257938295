// Does one job after another, and keeps nothing in between.
import { Work, initSync } from "../pkg/paclab.js";

/** @typedef {{ ticket: number, job: Uint8Array }} Order */

self.onmessage = (/** @type {MessageEvent<{ wasm: WebAssembly.Module } | Order>} */ event) => {
  if ("wasm" in event.data) initSync({ module: event.data.wasm });
  else carryOut(event.data, event.ports).catch(reportError);
};

/**
 * @param {Order} order
 * @param {readonly MessagePort[]} crew A leader's lead to its helpers, and a helper's to its leader.
 */
async function carryOut({ ticket, job }, crew) {
  const work = new Work(job);
  for (let own = work.proceed(); own; own = work.proceed()) {
    const { parts, isLast } = await (work.isLeader ? lead(work, own, crew) : help(own, crew[0]));
    work.gather(parts, isLast);
  }
  const answer = work.finish();
  for (const port of crew) port.close();
  postMessage({ ticket, answer }, { transfer: [answer.buffer] });
}

/**
 * @param {Work} work
 * @param {Uint8Array} own
 * @param {readonly MessagePort[]} helpers
 */
async function lead(work, own, helpers) {
  const round = { parts: [own, ...(await Promise.all(helpers.map(hear)))], isLast: work.isDue };
  for (const helper of helpers) helper.postMessage(round);
  return round;
}

/**
 * @param {Uint8Array} own
 * @param {MessagePort} leader
 * @returns {ReturnType<typeof lead>}
 */
function help(own, leader) {
  leader.postMessage(own);
  return hear(leader);
}

/** @param {MessagePort} port */
function hear(port) {
  return new Promise((resolve) => (port.onmessage = ({ data }) => resolve(data)));
}
