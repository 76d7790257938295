// What the browser keeps. Each change to the library is one transaction, made whole or not at all.

/** @import { Entry, StoredRun } from "../pkg/paclab.js" */
/** @typedef {Entry & { saved: number }} SavedEntry */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("paclab", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", { keyPath: "id" });
    request.result.createObjectStore("runs");
  };
  const database = await result(request);
  // Clearing the site's data closes it, and a later PacLab in another tab may need it closed.
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = undefined;
  };
  return database;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(entries: IDBObjectStore, runs: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  opened ??= open().catch((error) => {
    opened = undefined;
    throw error;
  });
  const transaction = (await opened).transaction(["entries", "runs"], mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const done = work(transaction.objectStore("entries"), transaction.objectStore("runs"));
  done.catch(() => transaction.error ?? transaction.abort());
  return (await Promise.all([done, committed]))[0];
}

/** @param {string} id */
const runsOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/**
 * Never puts less progress in place of more, so neither a restart nor a second tab loses any.
 * @param {Entry} entry
 * @param {StoredRun[]} changed
 * @param {number} [saved] For an imported or undeleted entry; a newer one keeps its own fields.
 */
export function save(entry, changed, saved) {
  return transact("readwrite", async (entries, runs) => {
    /** @type {SavedEntry | undefined} */
    const old = await result(entries.get(entry.id));
    const progress = Math.max(entry.progress, old?.progress ?? 0);
    const updated = { ...entry, saved: saved ?? Date.now() };
    const isOlder = old && saved !== undefined && saved <= old.saved;
    entries.put({ ...old, ...updated, ...(isOlder && old), progress });
    const put = async (/** @type {StoredRun} */ run) => {
      const key = [entry.id, run.run];
      if (!((await result(runs.get(key)))?.games > run.games)) runs.put(run, key);
    };
    await Promise.all(changed.map(put));
  });
}

/** @returns {Promise<SavedEntry[]>} Latest first. */
export async function list() {
  const all = await transact("readonly", (entries) => result(entries.getAll()));
  return all.sort((a, b) => b.saved - a.saved);
}

/**
 * @param {string} id
 * @returns {Promise<{ entry: SavedEntry | undefined, runs: StoredRun[] }>}
 */
export function load(id) {
  return transact("readonly", async (entries, runs) => ({
    entry: await result(entries.get(id)),
    runs: await result(runs.getAll(runsOf(id))),
  }));
}

/**
 * @param {string} id
 * @param {string | undefined} name
 */
export function rename(id, name) {
  return transact("readwrite", async (entries) => {
    const entry = await result(entries.get(id));
    if (!entry) return;
    delete entry.name;
    entries.put(name ? { ...entry, name } : entry);
  });
}

/** @param {string} id */
export function remove(id) {
  return transact("readwrite", async (entries, runs) => {
    entries.delete(id);
    runs.delete(runsOf(id));
  });
}

/**
 * From local storage; empty if that is refused, which a save will report.
 * @param {string} key
 */
export function readNote(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** The local storage keys of the games played by hand, and of the maze editor's draft. */
export const [ATTEMPTS_KEY, DRAFT_KEY] = ["paclab-attempts", "paclab-editor-draft"];
