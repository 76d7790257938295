// The library's dialog.
import { bindDialog, create, find, onClick, setText } from "./dom.js";
import { exportLibrary } from "./library-file.js";
import { enter, explainIn, reasonOf } from "./message.js";
import { cancelRetry, retryFailedSaves } from "./saving.js";
import * as storage from "./storage.js";

/** @import { StoredRun } from "../pkg/paclab.js" */

/** @param {import("./classroom.js").App} app */
export function bindLibrary(app) {
  const { dispatch } = app;
  const dialog = bindDialog("#library");
  /** @type {Map<string, { entry: storage.SavedEntry, runs: StoredRun[] }>} Until the page closes. */
  const deleted = new Map();

  /** @param {() => unknown} change */
  async function update(change) {
    try {
      await change();
      await retryFailedSaves();
      const entries = await storage.list();
      // An entry that was trained again has nothing left to undo.
      for (const { id } of entries) deleted.delete(id);
      const all = [...entries, ...Array.from(deleted.values(), ({ entry }) => entry)];
      const rows = all
        .sort((a, b) => b.saved - a.saved)
        .map((entry) => (deleted.has(entry.id) ? createUndoRow(entry) : createRow(entry)));
      find("#entries", HTMLElement).replaceChildren(...rows);
      setText("#library-error", "");
    } catch (error) {
      setText("#library-error", reasonOf(error));
    }
  }

  /**
   * @param {string} text
   * @param {() => Promise<unknown>} change
   */
  function createButton(text, change) {
    const button = create("button", { type: "button" }, text);
    button.onclick = async ({ detail: clickCount }) => {
      // A double-click's second click may land on a new row.
      if (clickCount > 1) return;
      await update(change);
      if (!button.isConnected) find("#entries", HTMLElement).focus({ preventScroll: true });
    };
    return button;
  }

  /** @param {string} id */
  async function openEntry(id) {
    const { entry, runs } = await storage.load(id);
    if (!entry) return;
    dispatch({ restore: { entry, runs } });
    dialog.close();
    if (entry.kind !== "marking") return;
    await enter(async () => (await import("./classroom/homework.js")).openHomework(app, []));
  }

  /** @param {string} id */
  async function deleteEntry(id) {
    dispatch({ forget: { id } });
    cancelRetry(id);
    const { entry, runs } = await storage.load(id);
    await storage.remove(id);
    if (entry) deleted.set(id, { entry, runs });
  }

  /** @param {string} id */
  async function undoDelete(id) {
    const copy = deleted.get(id);
    if (copy) await storage.save(copy.entry, copy.runs, copy.entry.saved);
    dispatch({ undoForget: { id } });
  }

  /** @param {storage.SavedEntry} entry */
  function createRow({ id, kind, name, title, detail, progress, saved }) {
    const field = create("input", { value: name ?? title, ariaLabel: "Name", title: "Rename" });
    // The list is left as it is, or the click that ends the typing would miss its button.
    field.onchange = () =>
      explainIn("#library-error", () => dispatch({ renameEntry: { id, name: field.value } }));
    const when = new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const done = progress < 1 ? `${Math.floor(progress * 100)}% done · ` : "";
    const about = create("small", { className: "hint" }, `${done}${kind}: ${detail} · ${when}`);
    const buttons = [
      createButton("Open", () => openEntry(id)),
      createButton("Delete", () => deleteEntry(id)),
    ];
    return create("li", {}, field, ...buttons, about);
  }

  /** @param {storage.SavedEntry} entry */
  function createUndoRow({ id, name, title }) {
    return create(
      "li",
      { className: "deleted" },
      create("s", {}, name ?? title),
      createButton("Undo", () => undoDelete(id)),
      create(
        "small",
        { className: "hint", role: "status" },
        "Deleted. You can undo this until you close or reload the page.",
      ),
    );
  }

  async function openLibrary() {
    await update(() => dispatch("saveNow"));
    if (!dialog.open) dialog.showModal();
  }

  onClick("#open-library", openLibrary);
  onClick("#keep-controller", () => update(() => dispatch("keepController")));
  onClick("#export-library", () => update(() => retryFailedSaves().then(exportLibrary)));
  for (const selector of ["#open-experiment", "#import-library"]) {
    onClick(selector, () => {
      dialog.close();
      find("#file", HTMLInputElement).click();
    });
  }
  return openLibrary;
}
