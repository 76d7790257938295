// The rationality agent's three stages, and what a one-ghost controller sees.
import { create, find, setText } from "./dom.js";

/** @import { Page, SightText, Stop, TourText } from "../pkg/paclab.js" */

const card = find(".surfaces", HTMLElement);
const stops = Array.from(find("#stops", HTMLElement).querySelectorAll("input"));
const tiles = Array.from(document.querySelectorAll("#window span"));
const outputs = Array.from(document.querySelectorAll("#outputs li"));

/**
 * @param {Page} page
 * @param {import("./main.js").Dispatch} dispatch
 * @returns {() => void} Brings the panels up to date.
 */
export function bindTour(page, dispatch) {
  let shown = "";

  function update() {
    const text = page.tourText();
    const key = JSON.stringify(text);
    if (key !== shown) render(text);
    shown = key;
  }

  for (const radio of stops) {
    // A click on the stage that is showing counts too: it holds the tour there.
    radio.onclick = () => {
      dispatch({ goTo: { stop: /** @type {Stop} */ (radio.value) } });
      update();
    };
  }
  return update;
}

/** @param {TourText} text */
function render({ stop, note, rows, counts, hasEyes, sight }) {
  card.dataset.stop = stop ?? "";
  setText("#surfaces-title", stop ? "How it learns" : "What it has learned");
  for (const radio of stops) radio.checked = radio.value === stop;
  setText("#tour-note", note);

  const row = (/** @type {string[]} */ cells) =>
    create("tr", { className: cells[4] }, ...cells.map((cell) => create("td", {}, cell)));
  find("#samples tbody", HTMLElement).replaceChildren(...rows.map(row));
  document.querySelectorAll("#counts b").forEach((count, index) => {
    count.textContent = counts[index].toLocaleString("en");
  });
  find("#sight", HTMLElement).hidden = !hasEyes;
  if (sight) renderSight(sight);
}

/** @param {SightText} sight */
function renderSight(sight) {
  sight.tiles.forEach(([isWall, hasFood], index) => {
    tiles[index].textContent = isWall ? "1" : "0";
    tiles[index].className = isWall ? "wall" : hasFood ? "food" : "";
  });
  setText("#offset", sight.ghost);
  sight.outputs.forEach(([text, value, isChosen], index) => {
    outputs[index].classList.toggle("chosen", isChosen);
    setText("b", text, outputs[index]);
    find("i", HTMLElement, outputs[index]).style.scale = `${Math.min(Math.max(value, 0), 1)} 1`;
  });
}
