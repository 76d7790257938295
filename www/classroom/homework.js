// The homework dialog: files in, a leaderboard out.
import { Page, SubmissionFiles } from "../../pkg/paclab.js";
import { bindDialog, create, find, onClick, setText } from "../dom.js";
import { saveFile } from "../disk.js";
import { fetchPretrained } from "../gallery.js";
import { enter, explainIn, reasonOf } from "../message.js";
import { hasUnsavedWork } from "../saving.js";
import * as storage from "../storage.js";
import { loadPanel, once } from "./parts.js";
import { addUploads } from "./uploads.js";

/** @import { Action, LeaderboardRowViewModel } from "../../pkg/paclab.js" */
/** @import { App } from "../classroom.js" */
/** @import { Upload } from "./uploads.js" */

/** While games are being played the table is redrawn no more often, or it would take their cores. */
const MS_A_ROW = 3;

const bind = once(async (/** @type {App} */ app) => {
  const { page, dispatch, refresh } = app;
  const pretrained = await fetchPretrained();
  await loadPanel("homework");
  const dialog = bindDialog("#homework");
  const [seed, games] = ["#exam-seed", "#exam-games"].map((selector) =>
    find(selector, HTMLInputElement),
  );
  const task = find("#marking-task", HTMLSelectElement);
  /** Rows outlast their places, so that no click and no focus is lost. @type {Map<string, HTMLElement>} */
  let rows = new Map();
  let reading = Promise.resolve();
  let [readers, nextRender] = [0, 0];

  function update() {
    nextRender = 0;
    refresh();
  }

  /** @param {Action} action */
  function change(action) {
    nextRender = 0;
    setText("#homework-notice", "");
    explainIn("#homework-error", () => dispatch(action));
  }

  function configure() {
    const config = { game: task.value, seed: seed.value, games: games.value };
    // The fields always end up showing the values that are in use.
    for (const field of [seed, games]) field.value = field.defaultValue;
    change({ configureMarking: config });
  }

  /** Takes the library's copy of the marking, which another tab may have changed, or else its latest. */
  async function show() {
    if (dialog.open) return;
    const entries = await storage.list().catch(() => []);
    const entry = entries.find(({ id, kind }) =>
      page.markingId ? id === page.markingId : kind === "marking",
    );
    if (entry && !(page.markingId && hasUnsavedWork())) change({ restore: { entry, runs: [] } });
    if (!dialog.open) dialog.showModal();
    nextRender = 0;
    dispatch({ beginMarking: { seed: Page.randomSeed(), pretrained: pretrained.splice(0) } });
  }

  /**
   * Shows the dialog, and adds the `uploads` after any that are still being read.
   * @param {Upload[]} uploads
   */
  async function open(uploads) {
    if (uploads.length === 0) return show();
    // Counted first, so that the marking never shows as done before they are in it.
    readers++;
    try {
      await show();
    } catch (error) {
      readers--;
      throw error;
    }
    update();
    reading = reading.then(async () => {
      const files = new SubmissionFiles();
      try {
        await addUploads(files, uploads);
        const replaced = page.submit(files);
        const others = replaced.length > 1 ? ` and ${replaced.length - 1} more` : "";
        setText(
          "#homework-notice",
          replaced.length > 0 ? `A different file has replaced ${replaced[0]}${others}.` : "",
        );
        setText("#homework-error", "");
      } catch (error) {
        setText("#homework-error", `Nothing was added: ${reasonOf(error)}.`);
      }
      files.free();
      readers--;
      update();
    });
  }

  /** @param {LeaderboardRowViewModel} text */
  function row({ id, source, name, score, bar, duplicate, note, error }) {
    const watch = create("button", { type: "button", ariaLabel: `Watch ${source}` }, "Watch");
    watch.onclick = () => {
      dialog.close();
      dispatch({ watchSubmission: { id } });
    };
    const remove = create(
      "button",
      { type: "button", ariaLabel: `Remove ${source}`, title: "Remove" },
      "×",
    );
    // A double-click's second click would land on the next row's button.
    remove.onclick = ({ detail: clickCount }) =>
      clickCount > 1 || change({ removeSubmission: { id } });
    const range = create("i", {});
    ["--low", "--mean", "--high"].forEach((end, i) =>
      range.style.setProperty(end, `${100 * bar[i]}%`),
    );
    /** @type {(className: string, ...content: (Node | string)[]) => HTMLElement} */
    const cell = (className, ...content) => create("td", { className }, ...content);
    /** @type {(className: string, text?: string) => HTMLElement} */
    const small = (className, text = "") => create("small", { className }, text);
    return create(
      "tr",
      {},
      cell("rank"),
      cell("file", source, small("hint", name)),
      cell("mean", score ?? (error ? "" : "…")),
      cell("bar", score ? range : ""),
      cell(
        "notes",
        small("failure", error),
        small("copy", duplicate && `⚑ ${duplicate}`),
        small("hint", note),
      ),
      cell("actions", error ? "" : watch, remove),
    );
  }

  function render() {
    if (!dialog.open || (page.isBusy && performance.now() < nextRender)) return;
    const text = page.homework();
    nextRender = performance.now() + MS_A_ROW * text.rows.length;
    const isDone = text.isDone && readers === 0;
    setText("#exam-game", text.game);
    setText("#homework-advice", text.advice ?? "");
    task.value = text.task;
    find("#change-exam", HTMLButtonElement).disabled = text.task === "mountain-car";
    // Only a new value may overwrite what the user is typing.
    for (const [field, value] of /** @type {const} */ ([
      [seed, text.seed],
      [games, text.games],
    ])) {
      if (field.defaultValue !== String(value)) field.value = field.defaultValue = String(value);
    }
    setText("#homework-status", readers > 0 ? "Reading the files…" : text.status).dataset.done =
      String(isDone);
    const [old, body] = [rows, find("#leaderboard tbody", HTMLElement)];
    rows = new Map();
    for (const placing of text.rows) {
      const key = JSON.stringify({ ...placing, rank: "" });
      rows.set(key, old.get(key) ?? row(placing));
      setText(".rank", placing.rank, rows.get(key));
    }
    const wanted = Array.from(rows.values());
    if (
      wanted.length !== body.children.length ||
      wanted.some((one, i) => one !== body.children[i])
    ) {
      body.replaceChildren(...wanted);
    }
    find("#leaderboard", HTMLElement).hidden = wanted.length === 0;
    find("#export-homework", HTMLButtonElement).disabled = wanted.length === 0 || !isDone;
    find("#clear-homework", HTMLButtonElement).disabled = wanted.length === 0 || readers > 0;
  }

  seed.onchange = games.onchange = task.onchange = configure;
  for (const kind of ["files", "directory"]) {
    const picker = find(`#homework-${kind}`, HTMLInputElement);
    onClick(kind === "files" ? "#choose-homework" : "#choose-directory", () => picker.click());
    picker.onchange = () => {
      open(Array.from(picker.files ?? []));
      picker.value = "";
    };
  }
  dialog.addEventListener("close", () => dispatch("saveNow"));
  onClick("#change-exam", () =>
    enter(async () => (await import("./editor.js")).openEditor(app, { isMarking: true })),
  );
  onClick("#export-homework", () => {
    const { name, text } = page.exportHomework();
    saveFile(name, new Blob([text]));
  });
  onClick("#clear-homework", () => change("clearSubmissions"));
  document.addEventListener("refreshed", render);
  return open;
});

/**
 * @param {App} app
 * @param {Upload[]} uploads
 */
export async function openHomework(app, uploads) {
  const open = await bind(app);
  await open(uploads);
}
