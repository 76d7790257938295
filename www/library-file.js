// The whole library as one file.
import { Page } from "../pkg/paclab.js";
import { saveFile } from "./disk.js";
import * as storage from "./storage.js";

export async function exportLibrary() {
  const entries = [];
  for (const entry of await storage.list()) {
    entries.push({ entry, saved: entry.saved, runs: (await storage.load(entry.id)).runs });
  }
  const [attempts, draft] = [storage.ATTEMPTS_KEY, storage.DRAFT_KEY].map(storage.readNote);
  saveFile("paclab-library.paclab", new Blob([Page.writeLibrary({ entries, attempts, draft })]));
}

/**
 * Adds to the library, and replaces nothing with an older copy.
 * @param {File} file
 * @param {import("./main.js").Dispatch} dispatch
 */
export async function importLibrary(file, dispatch) {
  Page.checkLibrarySize(file.size);
  const { entries, attempts, draft } = Page.readLibrary(new Uint8Array(await file.arrayBuffer()));
  for (const { entry, runs, saved } of entries) await storage.save(entry, runs, saved);
  if (attempts) dispatch({ mergeAttempts: { text: attempts } });
  if (draft && !storage.readNote(storage.DRAFT_KEY)) localStorage.setItem(storage.DRAFT_KEY, draft);
}
