// Starts the app and binds the controls of a run. The decisions are all made in Rust.
import init, { Page } from "../pkg/paclab.js";
import { bindAddress, getLink, rememberForReload, setLink } from "./address.js";
import { startAnimation } from "./animation.js";
import { fetchAsset } from "./assets.js";
import { bindCatalogue } from "./catalogue.js";
import { bindClassroom } from "./classroom.js";
import { find, onClick } from "./dom.js";
import { bindDrawer } from "./drawer.js";
import { bindExports } from "./exports.js";
import { bindFiles } from "./files.js";
import { bindGallery } from "./gallery.js";
import { bindLibrary } from "./library.js";
import { loadExperiment, reopenAfterReload } from "./reopening.js";
import { explainFailure, showMessage } from "./message.js";
import { bindModes } from "./modes.js";
import { bindPlay, saveAttempts } from "./play.js";
import { render } from "./render.js";
import { renderResults } from "./results.js";
import { bindSaving, renameEntry, saveEntry } from "./saving.js";
import { bindTerms } from "./terms.js";
import { Workers } from "./workers.js";

/** @typedef {(action: import("../pkg/paclab.js").Action) => void} Dispatch */

const TICK_MS = 50;

const response = await fetchAsset("pkg/paclab_bg.wasm");
const wasm = await WebAssembly.compile(await response.arrayBuffer());
await init({ module_or_path: wasm });

bindAddress();
const page = new Page(getLink());
const workers = new Workers(wasm, hear);
const updateGallery = bindGallery(page, dispatch);
const app = { page, dispatch, refresh };
const darkness = matchMedia("(prefers-color-scheme: dark)");
let isReady = false;
let isBusy = false;
let resultsShown = "";

/**
 * Throws, having changed nothing, if the action is refused.
 * @type {Dispatch}
 */
function dispatch(action) {
  page.dispatch(action, performance.now() / 1000);
  refresh();
}

/**
 * Workers wait for their next jobs, so the document is left to the next tick unless all is done.
 * @type {Dispatch}
 */
function hear(action) {
  page.dispatch(action, performance.now() / 1000);
  obey();
  if (!page.isBusy || !isBusy) refresh();
}

function obey() {
  for (const command of page.takeCommands()) {
    if (command.kind === "pushLink") setLink(command.link, true);
    else if (command.kind === "replaceLink") setLink(command.link, false);
    else if (command.kind === "loadExperiment") loadExperiment(command.id, dispatch);
    else if (command.kind === "rename") renameEntry(command.id, command.name);
    else if (command.kind === "save")
      saveEntry(command.entry, command.runs).then(() => hear("saveFinished"));
    else if (command.kind === "saveAttempts") saveAttempts(command.text);
    else if (command.kind === "tell") showMessage(command.message);
    else workers.obey(command);
  }
}

function refresh() {
  obey();
  // A run that is about to be reopened must not first show as idle.
  if (!isReady) return;
  page.setDark(darkness.matches);
  const text = page.text();
  isBusy = page.isBusy;
  const results = `${text.revision} ${darkness.matches}`;
  if (results !== resultsShown) {
    renderResults(page.results());
    updateGallery();
  }
  resultsShown = results;
  render(text, dispatch);
  rememberForReload({ kept: text.kept, watched: text.watched });
  document.dispatchEvent(new Event("refreshed"));
}

function followLink() {
  return explainFailure("This link was not opened", () =>
    dispatch({ followLink: { link: getLink() } }),
  );
}

/**
 * @param {"seed" | "runs"} key
 * @param {string} [value] By default, what is in its field.
 */
function set(key, value) {
  const field = find(`#${key}`, HTMLInputElement);
  const typed = value ?? field.value;
  // The field always ends up showing the value that is in use.
  field.value = field.defaultValue;
  explainFailure("Nothing was changed", () => dispatch({ set: { key, value: typed } }));
}

for (const kind of /** @type {const} */ (["train", "pause", "restart", "cancel"])) {
  onClick(`#${kind}`, () => dispatch(kind));
}
for (const key of /** @type {const} */ (["seed", "runs"])) {
  find(`#${key}`, HTMLInputElement).addEventListener("change", () => set(key));
}
onClick("#new-seed", () => set("seed", String(Page.randomSeed())));
addEventListener("hashchange", followLink);
darkness.addEventListener("change", refresh);
document.addEventListener("visibilitychange", () => dispatch("saveNow"));
setInterval(() => isBusy && dispatch("tick"), TICK_MS);
bindCatalogue(dispatch);
bindDrawer(page, dispatch);
bindExports(page);
bindFiles(app, bindLibrary(app));
bindModes();
bindPlay(dispatch);
bindSaving(page);
bindTerms();

dispatch({ setWorkers: { count: navigator.hardwareConcurrency } });
await followLink();
await reopenAfterReload(page, dispatch);
isReady = true;
refresh();
startAnimation(page, dispatch);
bindClassroom(app);
