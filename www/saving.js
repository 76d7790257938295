// Saving to the library. What the browser refuses is held, and offered again until it is taken.
import { hasMode } from "./address.js";
import { find } from "./dom.js";
import { reasonOf, showMessage, withdrawMessage } from "./message.js";
import * as storage from "./storage.js";

/** @import { Entry, Page, StoredRun } from "../pkg/paclab.js" */

const RETRY_MS = 5000;
/** While training, a save that is younger than this holds only the last moments' work. */
const MAX_SAVE_LAG_MS = 1000;

const button = find("#open-library", HTMLButtonElement);
/** @type {Map<string, { entry: Entry, runs: Map<number, StoredRun> }>} */
const failedSaves = new Map();
/** @type {Set<{ startTime: number }>} Oldest first. */
const pendingSaves = new Set();
let warning = "";
let hasRequestedPersistence = false;

export const hasUnsavedWork = () => pendingSaves.size + failedSaves.size > 0;

/**
 * Resolves once the save is committed, or is queued for a retry.
 * @param {Entry} entry
 * @param {StoredRun[]} runs
 */
export async function saveEntry(entry, runs) {
  const save = { startTime: performance.now() };
  button.dataset.saving = String(pendingSaves.add(save).size);
  // A newer entry must not be overwritten by the retry of an older one.
  const failed = failedSaves.get(entry.id);
  if (failed && entry.progress >= failed.entry.progress) failed.entry = entry;
  await storage
    .save(entry, runs)
    .then(requestPersistence, (error) => queueRetry(entry, runs, error));
  pendingSaves.delete(save);
  button.dataset.saving = String(pendingSaves.size);
  if (warning && !hasUnsavedWork()) {
    withdrawMessage(warning);
    warning = "";
  }
}

/** Without it, a browser may evict the library: Safari does after seven days unused. */
function requestPersistence() {
  if (hasRequestedPersistence || hasMode("embed")) return;
  hasRequestedPersistence = true;
  // Plain http has no storage manager.
  navigator.storage?.persist().catch(() => {});
}

/**
 * An embedded page is often denied storage, and its visitor can do nothing about that.
 * @param {Entry} entry
 * @param {StoredRun[]} runs
 * @param {unknown} error
 */
function queueRetry(entry, runs, error) {
  if (hasMode("embed")) return;
  const failed = failedSaves.get(entry.id) ?? { entry, runs: new Map() };
  if (entry.progress >= failed.entry.progress) failed.entry = entry;
  for (const run of runs)
    if (run.games >= (failed.runs.get(run.run)?.games ?? 0)) failed.runs.set(run.run, run);
  failedSaves.set(entry.id, failed);
  if (warning) return;
  warning =
    error instanceof DOMException && error.name === "QuotaExceededError"
      ? "The library is full. Training goes on; delete old entries, and it will be saved."
      : `The library could not save (${reasonOf(error)}). Training goes on; export what you want to keep.`;
  showMessage(warning);
}

export function retryFailedSaves() {
  const all = [...failedSaves.values()];
  failedSaves.clear();
  return Promise.all(all.map(({ entry, runs }) => saveEntry(entry, [...runs.values()])));
}

/** @param {string} id Of an entry that the user has deleted. */
export function cancelRetry(id) {
  failedSaves.delete(id);
}

/**
 * @param {string} id
 * @param {string | undefined} name
 */
export function renameEntry(id, name) {
  storage.rename(id, name).catch((error) => {
    if (!hasMode("embed")) showMessage(`The name was not saved (${reasonOf(error)}).`);
  });
}

/** @param {Page} page */
export function bindSaving(page) {
  setInterval(retryFailedSaves, RETRY_MS);
  // The browser then asks before the tab closes.
  addEventListener("beforeunload", (event) => {
    if (hasMode("embed") || !hasUnsavedWork()) return;
    const [oldest] = pendingSaves;
    const isLagging = oldest && performance.now() - oldest.startTime > MAX_SAVE_LAG_MS;
    if (warning || isLagging || !page.isTraining) event.preventDefault();
  });
}
