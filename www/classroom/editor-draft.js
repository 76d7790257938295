// The maze editor's latest drawing, persisted across reloads.
import { DRAFT_KEY, readNote } from "../storage.js";

/**
 * @typedef {object} EditorDraft
 * @property {string[]} base The settings of the game that was on show when it was drawn.
 * @property {string} picture
 * @property {string[]} rules The values of the rules' fields.
 */

const VERSION = 1;
/** The in-memory fallback for when local storage is unavailable. */
let unsavedText = "";

/** @returns {EditorDraft | undefined} */
export function readDraft() {
  try {
    const draft = JSON.parse(unsavedText || readNote(DRAFT_KEY));
    const isValid =
      draft.version === VERSION && typeof draft.picture === "string" && draft.rules.length === 4;
    return isValid ? { ...draft, rules: draft.rules.map(String) } : undefined;
  } catch {
    return undefined;
  }
}

/** @param {EditorDraft} draft */
export function writeDraft(draft) {
  const text = JSON.stringify({ version: VERSION, ...draft });
  try {
    localStorage.setItem(DRAFT_KEY, text);
    unsavedText = "";
  } catch {
    unsavedText = text;
  }
}
