// Copies the app's text and state into the document.
import { offerChart } from "./chart.js";
import { create, find, setText } from "./dom.js";
import { renderPlay } from "./play.js";
import { renderPlayers } from "./players.js";

/** @import { LaneText, PageText } from "../pkg/paclab.js" */
/** @import { Dispatch } from "./main.js" */

const lanes = find("#lanes", HTMLElement);
let builtFor = "";

/**
 * @param {PageText} text
 * @param {Dispatch} dispatch
 */
export function render(text, dispatch) {
  const layout = JSON.stringify(text.lanes.map((lane) => [lane.key, lane.features]));
  if (layout !== builtFor) lanes.replaceChildren(...text.lanes.map((l) => buildLane(l, dispatch)));
  builtFor = layout;
  lanes.style.setProperty("--colour-scale", text.colourScale);
  if (document.body.dataset.task !== text.task) showGame(text.task);
  document.body.dataset.board = text.boardTask;

  renderControls(text);
  renderPlayers(text, dispatch);
  renderPlay(text);
  text.lanes.forEach((lane, i) => renderLane(lane, /** @type {HTMLElement} */ (lanes.children[i])));
}

/** @param {string} task */
function showGame(task) {
  document.body.dataset.task = find("#game", HTMLSelectElement).value = task;
  offerChart("spread", task === "one-ghost");
}

/** @param {PageText} text */
function renderControls(text) {
  const progress = find("#progress", HTMLProgressElement);
  Object.assign(progress, { max: text.budget, value: text.games });
  Object.assign(progress.dataset, { games: text.games, state: text.state });
  setText("#status", text.status);
  const note = `Your own game: ${text.ownGame}. Its scores are not comparable with the papers'.`;
  setText("#own-game", note).hidden = !text.ownGame;
  const isBlank = text.state === "idle" && text.games === 0;
  find("#invitation", HTMLElement).hidden = !isBlank || text.attempts > 0;

  // Only a new value may overwrite what the user is typing.
  for (const key of /** @type {const} */ (["seed", "runs"])) {
    const [field, value] = [find(`#${key}`, HTMLInputElement), String(text[key])];
    if (field.defaultValue !== value) field.value = field.defaultValue = value;
  }
  const workers = find("#workers", HTMLSelectElement);
  if (workers.value !== String(text.workers)) {
    const counts = [...new Set([1, 2, 4, 8, 16, text.workers])].sort((a, b) => a - b);
    workers.replaceChildren(...counts.map((n) => create("option", {}, String(n))));
    workers.value = String(text.workers);
  }

  find("#train", HTMLButtonElement).disabled = text.state === "training";
  find("#pause", HTMLButtonElement).disabled = text.state !== "training";
  find("#restart", HTMLButtonElement).disabled = isBlank;
  find("#cancel", HTMLButtonElement).disabled = !["training", "paused"].includes(text.state);
  for (const selector of ["#download", "#keep-controller"]) {
    const button = find(selector, HTMLButtonElement);
    button.disabled = text.download === undefined;
    button.title = text.download ?? "There is nothing to save yet";
  }
}

/**
 * @param {LaneText} lane
 * @param {HTMLElement} panel
 */
function renderLane(lane, panel) {
  panel.style.setProperty("--lane", lane.colour);
  setText(".score", lane.score, panel);
  setText(".basis", lane.basis, panel);
  setText(".note", lane.note, panel).classList.toggle("failure", lane.hasFailed);
  setText(".low", lane.valueRange[0], panel);
  setText(".high", lane.valueRange[1], panel);
  setText("h3", lane.title, panel).title = lane.fingerprint && `Fingerprint ${lane.fingerprint}`;
  panel.querySelectorAll("select").forEach((menu, axis) => {
    if (menu.value !== lane.pair[axis]) menu.value = lane.pair[axis];
  });
  panel.dataset.across = lane.pair[0];
  panel.dataset.fingerprint = lane.fingerprint;
  find("canvas", HTMLCanvasElement, panel).ariaLabel = `What it has learned: ${lane.title}`;
}

/**
 * @param {LaneText} lane
 * @param {Dispatch} dispatch
 */
function buildLane(lane, dispatch) {
  const template = find("#lane-template", HTMLTemplateElement);
  const panel = find(".lane", HTMLElement, document.importNode(template.content, true));
  panel.dataset.lane = find("canvas", HTMLCanvasElement, panel).dataset.surface = lane.key;
  const close = find(".close", HTMLButtonElement, panel);
  close.hidden = !lane.canClose;
  close.onclick = () => dispatch("closeOpened");
  find(".pair", HTMLElement, panel).hidden = lane.features.length === 0;
  panel.querySelectorAll("select").forEach((menu, axis) => {
    menu.append(...lane.features.map(([name, title]) => new Option(title, name)));
    menu.onchange = () => dispatch({ plot: { lane: lane.key, axis, feature: menu.value } });
  });
  return panel;
}
