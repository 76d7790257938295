// The controls that choose who plays: a condition, one of its runs, and a moment in that run.
import { create, find, setText } from "./dom.js";
import { markTerms } from "./terms.js";

/** @import { PageText, PlayerText } from "../pkg/paclab.js" */
/** @import { Dispatch } from "./main.js" */

/** Longer titles do not fit as buttons, and go in the menu. */
const MOST_TITLE_CHARS = 36;

const players = find("#players", HTMLElement);
const menu = find("#baseline", HTMLSelectElement);
const run = find("#run", HTMLSelectElement);
const slider = find("#snapshot", HTMLInputElement);
const beside = find("#beside", HTMLButtonElement);
let builtFor = "";

/**
 * @param {PageText} text
 * @param {Dispatch} dispatch
 */
export function renderPlayers(text, dispatch) {
  const layout = JSON.stringify([text.players, text.runs, text.baselines, text.attempts > 0]);
  if (layout !== builtFor) build(text, dispatch);
  builtFor = layout;

  const { watched, history } = text;
  for (const radio of players.querySelectorAll("input")) radio.checked = radio.value === watched;
  const listed = Array.from(menu.options).find((option) => option.value === watched);
  if (menu.value !== (listed?.value ?? "")) menu.value = listed?.value ?? "";
  menu.title = listed?.title ?? "";
  menu.classList.toggle("watched", listed !== undefined);

  run.disabled = !history;
  if (history && run.selectedIndex !== history.run - history.firstRun) {
    run.selectedIndex = history.run - history.firstRun;
  }
  run.onchange = () =>
    dispatch({ watchRun: { run: (history?.firstRun ?? 0) + run.selectedIndex } });
  slider.disabled = !history || history.snapshots < 2;
  slider.max = String(Math.max((history?.snapshots ?? 0) - 1, 1));
  slider.value = slider.disabled ? slider.max : String(history?.snapshot);
  slider.ariaValueText = setText("#moment", history?.moment ?? "").textContent;
  beside.ariaPressed = String(text.hasBeside);
  document.body.classList.toggle("comparing", text.hasBeside);
}

/**
 * @param {PageText} text
 * @param {Dispatch} dispatch
 */
function build(text, dispatch) {
  /** @param {string} player */
  const watch = (player) => dispatch({ watch: { player } });
  const fit = text.players.map(({ title }) => title).join("").length <= MOST_TITLE_CHARS;
  const radio = (/** @type {PlayerText} */ { key, title, colour }) => {
    const input = create("input", { type: "radio", name: "player", value: key });
    input.onchange = () => watch(key);
    return coloured(create("label", {}, input, title), colour);
  };
  players.replaceChildren(...(fit ? text.players.map(radio) : []));
  players.hidden = !fit;
  menu.replaceChildren(
    create("option", { value: "", disabled: true }, "Fixed rule"),
    ...(fit ? [] : text.players.map(({ key, title }) => new Option(title, key))),
    ...text.baselines.map(([name, title]) => create("option", { value: name, title }, name)),
  );
  menu.hidden = menu.length === 1;
  menu.onchange = () => watch(menu.value);

  const conditions = text.players.filter((player) => !player.isOpened);
  const legend = conditions.map(({ title, colour, isDashed, marker }) => {
    const entry = create("li", { className: isDashed ? "dashed" : "" }, title);
    entry.style.setProperty("--marker", marker);
    return coloured(entry, colour);
  });
  const evolved = conditions.filter((player) => player.evolves);
  if (evolved.length > 0) {
    const lucky = create("li", { className: "lucky" }, "best of population, luck included");
    markTerms(lucky);
    legend.push(coloured(lucky, evolved.length === 1 ? evolved[0].colour : "currentColor"));
  }
  if (text.attempts > 0) legend.push(create("li", { className: "person" }, "You, game by game"));
  find("#legend", HTMLElement).replaceChildren(...legend);

  run.replaceChildren(...Array.from({ length: text.runs }, (_, i) => new Option(`Run ${i + 1}`)));
  run.hidden = text.runs === 1;
  slider.oninput = () => dispatch({ watchSnapshot: { snapshot: slider.valueAsNumber } });
  beside.onclick = () => dispatch("toggleBeside");
}

/**
 * @param {HTMLElement} element
 * @param {string} colour
 */
function coloured(element, colour) {
  element.style.setProperty("--lane", colour);
  return element;
}
