// Downloading a controller, and opening the files that are picked or dropped.
import { Page } from "../pkg/paclab.js";
import { readText, saveFile } from "./disk.js";
import { find, onClick } from "./dom.js";
import { importLibrary } from "./library-file.js";
import { enter, explainFailure } from "./message.js";

/** @import { Upload } from "./classroom/uploads.js" */

const SIGNATURE_BYTES = 32;

/**
 * @param {import("./classroom.js").App} app
 * @param {() => Promise<void>} openLibrary
 */
export function bindFiles(app, openLibrary) {
  const { page, dispatch, refresh } = app;
  const picker = find("#file", HTMLInputElement);

  /** @param {Upload[]} uploads */
  const markHomework = async (uploads) =>
    (await import("./classroom/homework.js")).openHomework(app, uploads);

  /** @param {File} file */
  async function openFile(file) {
    const type = Page.detectFileType(
      new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer()),
    );
    if (type === "library") return importLibrary(file, dispatch).then(openLibrary);
    if (type === "archive" || document.querySelector("#homework[open]"))
      return markHomework([file]);
    const text = await readText(file);
    if (Page.isMazeFile(file.name, text)) {
      return (await import("./classroom/editor.js")).openEditor(app, { picture: text });
    }
    page.open(text);
    refresh();
  }

  /** @param {Upload[]} uploads */
  function openUploads(uploads) {
    const [first] = uploads;
    if (uploads.length === 1 && first instanceof File) {
      explainFailure(`“${first.name}” was not opened`, () => openFile(first));
    } else if (first) {
      enter(() => markHomework(uploads));
    }
  }

  onClick("#open", () => picker.click());
  picker.addEventListener("change", () => {
    openUploads(Array.from(picker.files ?? []));
    picker.value = "";
  });

  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dragging");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const uploads = Array.from(event.dataTransfer.items).flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      return /** @type {Upload | null} */ (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
    });
    openUploads(uploads);
  });

  onClick("#download", () => {
    const file = page.download();
    if (file) saveFile(file.name, new Blob([file.text], { type: "application/json" }));
  });
}
