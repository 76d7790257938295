// The pool of workers. Each is started by its first job.
import { newWorker } from "./assets.js";

/** @import { Command } from "../pkg/paclab.js" */
/** @import { Dispatch } from "./main.js" */

export class Workers {
  /** @type {Map<number, Worker>} */
  #running = new Map();
  /** @type {MessagePort[]} For the next leader. */
  #toHelpers = [];
  #wasm;
  #dispatch;

  /**
   * @param {WebAssembly.Module} wasm
   * @param {Dispatch} dispatch
   */
  constructor(wasm, dispatch) {
    this.#wasm = wasm;
    this.#dispatch = dispatch;
  }

  /** @param {Extract<Command, { worker: number }>} command */
  obey(command) {
    const worker = this.#running.get(command.worker);
    if (command.kind === "work") {
      (worker ?? this.#start(command.worker)).postMessage(command, this.#ports(command.helps));
    } else if (worker) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      this.#running.delete(command.worker);
    }
  }

  /**
   * A crew's workers talk to each other, so that they never wait for the page to draw.
   * @param {boolean} isHelper
   */
  #ports(isHelper) {
    if (!isHelper) return this.#toHelpers.splice(0);
    const { port1, port2 } = new MessageChannel();
    this.#toHelpers.push(port1);
    return [port2];
  }

  /** @param {number} number */
  #start(number) {
    const worker = newWorker();
    worker.onmessage = (/** @type {MessageEvent<{ticket: number, answer: Uint8Array}>} */ event) =>
      this.#dispatch({ answer: event.data });
    worker.onerror = (event) => {
      event.preventDefault();
      const message = event.message ?? "it did not load";
      this.#dispatch({ workerCrashed: { worker: number, message } });
    };
    worker.postMessage({ wasm: this.#wasm });
    this.#running.set(number, worker);
    return worker;
  }
}
