// The chart of learning curves under the pointer: hovering reads it, and a click picks a run.
import { create, find, isChecked } from "./dom.js";
import { pointerOn } from "./modes.js";

/** @import { Axes, Page } from "../pkg/paclab.js" */

const TIP_GAP = 14;

/** @returns {Axes} */
export function chosenAxes() {
  const { value } = find("#axis", HTMLSelectElement);
  return {
    logScale: isChecked("#log-scale"),
    seconds: value === "seconds",
    spread: value === "spread",
    effects: value === "effects",
    meansOnly: document.body.classList.contains("means-only"),
  };
}

/** @param {Partial<Axes>} axes */
export function chooseAxes({ logScale = false, spread, effects }) {
  find("#log-scale", HTMLInputElement).checked = logScale;
  const menu = find("#axis", HTMLSelectElement);
  if (spread || effects) menu.value = spread ? "spread" : "effects";
  else if (menu.value !== "seconds") menu.value = "games";
}

/**
 * Puts a chart on the menu, or takes it off.
 * @param {"spread" | "effects"} chart
 * @param {boolean} isOffered
 */
export function offerChart(chart, isOffered) {
  const option = find(`#axis [value="${chart}"]`, HTMLOptionElement);
  option.hidden = option.disabled = !isOffered;
  if (option.hidden && option.selected) find("#axis", HTMLSelectElement).value = "games";
}

/**
 * @param {Page} page
 * @param {import("./main.js").Dispatch} dispatch
 * @returns {() => void} Paints the chart.
 */
export function bindChart(page, dispatch) {
  const canvas = find("#curves", HTMLCanvasElement);
  const tip = find("#tip", HTMLElement);
  /** @type {{ x: number, y: number } | undefined} */
  let pointer;
  let shown = "";

  function paint() {
    const reading = page.paintCurves(canvas, chosenAxes(), pointer?.x, pointer?.y);
    const key = JSON.stringify([reading, pointer]);
    if (key === shown) return reading;
    shown = key;
    tip.hidden = !reading;
    canvas.style.cursor = reading?.run === undefined ? "" : "pointer";
    if (reading && pointer) {
      tip.replaceChildren(...reading.lines.map(line));
      const [after, room] = [pointer.x + TIP_GAP, canvas.clientWidth - tip.offsetWidth];
      const before = pointer.x - TIP_GAP - tip.offsetWidth;
      tip.style.translate = `${after <= room ? after : Math.max(before, 0)}px ${pointer.y + TIP_GAP}px`;
    }
    return reading;
  }

  canvas.addEventListener("pointermove", (event) => (pointer = pointerOn(event, canvas)));
  canvas.addEventListener("pointerleave", () => (pointer = undefined));
  canvas.addEventListener("click", (event) => {
    pointer = pointerOn(event, canvas);
    const run = paint()?.run;
    if (run !== undefined) dispatch({ watchRun: { run } });
  });
  return paint;
}

/** @param {[string, string, string]} line */
function line([colour, name, value]) {
  const heading = create("b", {}, name);
  heading.style.color = colour;
  return create("div", {}, heading, " ", value);
}
