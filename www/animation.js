// The frame loop, and the controls that change only how things are shown.
import { bindChart } from "./chart.js";
import { find, isChecked, onClick, reducedMotion, setText } from "./dom.js";
import { isPlayInterrupted } from "./play.js";
import { renderReasons } from "./reasons.js";
import { renderScoreboard } from "./scoreboard.js";
import { bindTour } from "./tour.js";

/** @import { Page } from "../pkg/paclab.js" */
/** @import { Dispatch } from "./main.js" */

const RADIANS_PER_SECOND = 0.3;
const RADIANS_PER_PIXEL = 0.012;
const TURNS = new Map([
  ["ArrowLeft", -0.2],
  ["ArrowRight", 0.2],
]);

const boards = Array.from(document.querySelectorAll(".game .stage"));

/**
 * @param {Page} page
 * @param {Dispatch} dispatch
 */
export function startAnimation(page, dispatch) {
  const lanes = find("#lanes", HTMLElement);
  const canvases = boards.map((board) => find("canvas", HTMLCanvasElement, board));
  const paintChart = bindChart(page, dispatch);
  const updateTour = bindTour(page, dispatch);
  let isFrozen = false;
  let isTurnedByHand = false;
  let pointerX = 0;
  // From the side where values are low, so that the slope faces the viewer.
  let yaw = 2.2;
  /** @type {number | undefined} */
  let lastFrame;

  /** @param {boolean} frozen */
  function freeze(frozen) {
    isFrozen = frozen;
    setText("#freeze", frozen ? "Resume" : "Freeze");
  }

  freeze(reducedMotion.matches);
  reducedMotion.addEventListener("change", () => freeze(reducedMotion.matches));
  onClick("#freeze", () => freeze(!isFrozen));
  onClick("#play", () => freeze(false));
  onClick("#next-game", () => dispatch("nextGame"));
  onClick("#step", () => {
    freeze(true);
    dispatch("step");
    renderBoardTexts(page);
    updateTour();
  });
  find("#relief", HTMLInputElement).addEventListener("change", () => (isTurnedByHand = false));
  lanes.addEventListener("pointerdown", (event) => (pointerX = event.clientX));
  lanes.addEventListener("pointermove", (event) => {
    if (event.buttons === 1 && isChecked("#relief")) {
      isTurnedByHand = true;
      yaw += (event.clientX - pointerX) * RADIANS_PER_PIXEL;
    }
    pointerX = event.clientX;
  });

  lanes.addEventListener("keydown", (event) => {
    const turn = TURNS.get(event.key);
    if (!turn || !isChecked("#relief") || !(event.target instanceof HTMLCanvasElement)) return;
    event.preventDefault();
    isTurnedByHand = true;
    yaw += turn;
  });

  /** @param {number} now */
  function frame(now) {
    const seconds = (now - (lastFrame ?? now)) / 1000;
    lastFrame = now;
    const isHidden = document.body.classList.contains("under-microscope");
    const speed =
      isFrozen || isHidden || isPlayInterrupted()
        ? 0
        : Number(find("#speed", HTMLSelectElement).value);
    if (page.advanceGame(seconds, speed)) dispatch("tick");
    const isRelief = isChecked("#relief");
    if (isRelief && !isTurnedByHand && !reducedMotion.matches) yaw += seconds * RADIANS_PER_SECOND;

    page.paintBoards(canvases, {
      paths: isChecked("#show-paths"),
      escape: isChecked("#show-escape"),
      window: isChecked("#show-window"),
      offset: isChecked("#show-offset"),
      values: isChecked("#show-values"),
    });
    paintChart();
    page.paintErrors(find("#errors", HTMLCanvasElement));
    for (const canvas of lanes.querySelectorAll("canvas")) {
      page.paintSurface(canvas, canvas.dataset.surface ?? "", isRelief ? yaw : undefined);
    }
    // Painting reads the layout, so the document changes last.
    lanes.classList.toggle("relief", isRelief);
    renderBoardTexts(page);
    updateTour();
    requestAnimationFrame(frame);
  }
  // Left to the first frame, these would move the controls just after they appear.
  renderBoardTexts(page);
  requestAnimationFrame(frame);
}

/** @param {Page} page */
function renderBoardTexts(page) {
  renderReasons(page.reasons());
  page.watchTexts().forEach((text, index) => {
    const [board, { clock, caption, tick, direction }] = [boards[index], text];
    renderScoreboard(board, text);
    Object.assign(setText(".caption", caption, board).dataset, { tick, move: direction });
    if (index === 0) setText("#clock", clock);
  });
}
