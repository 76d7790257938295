// The microscope: its controls, and which of its panels is brought up to date when.
import { Microscope } from "../../pkg/paclab.js";
import { create, find, onClick, reducedMotion, setText } from "../dom.js";
import { saveFile } from "../disk.js";
import { explainFailure } from "../message.js";
import { renderScoreboard } from "../scoreboard.js";
import { markTerms, setProse } from "../terms.js";
import { renderAnatomy } from "./anatomy.js";
import { renderBrood } from "./brood.js";
import { bindMoves } from "./moves.js";
import { loadPanel, once, table } from "./parts.js";

/** @import { Jump, MicroscopeText, Slide, UpdateText } from "../../pkg/paclab.js" */
/** @import { App } from "../classroom.js" */

const ROLL_MS = 40;
/** Scoring a generation gives way to the page after this long. */
const WORK_MS = 25;
/** What a lesson asks the student to work out. */
const ANSWERS = ["target", "error", "asked", "after"];

export const loadMicroscope = once(async (/** @type {App} */ { page }) => {
  await loadPanel("microscope");
  const view = find("#microscope", HTMLElement);
  const roll = find("#roll", HTMLButtonElement);
  let scope = new Microscope(page);
  let [rolling, working] = [0, 0];
  const renderMoves = bindMoves(page, () => scope, render);
  for (const box of view.querySelectorAll("[data-label]")) {
    const label = create("small", {}, box.getAttribute("data-label") ?? "");
    box.append(label, create("b", {}));
    markTerms(label);
  }

  function render() {
    if (view.hidden) return;
    const text = scope.text();
    const isConcealed = view.classList.contains("concealed");
    renderControls(view, text);
    renderMoves(text.decision);
    if (text.update) renderUpdate(view, text.update, isConcealed);
    if (text.brood) renderBrood(scope, text.brood, watch);
    const weights = text.update?.weights ?? text.brood?.weights;
    const moved = find("#moved", HTMLElement);
    if (moved.dataset.shown !== (moved.dataset.shown = JSON.stringify(weights ?? ""))) {
      moved.replaceChildren(...(weights ? [table(weights)] : []));
      moved.querySelectorAll("thead").forEach(markTerms);
    }
    renderAnatomy(scope, text.anatomy);
    cancelAnimationFrame(working);
    if (text.brood?.isScoring) working = requestAnimationFrame(work);
  }

  /** @param {number} individual */
  function watch(individual) {
    change(() => scope.select(individual));
    setRolling(!reducedMotion.matches);
  }

  function work() {
    for (const end = performance.now() + WORK_MS; performance.now() < end && scope.work(););
    render();
  }

  /** @param {() => void} attempt */
  function change(attempt) {
    return explainFailure("It stays where it is", () => {
      try {
        attempt();
      } catch (error) {
        setRolling(false);
        throw error;
      }
      render();
    });
  }

  /** @param {boolean} isOn */
  function setRolling(isOn) {
    clearInterval(rolling);
    if (isOn) rolling = setInterval(() => change(() => scope.jump("next")), ROLL_MS);
    roll.ariaPressed = String(isOn);
    // A screen reader would fall ever further behind.
    for (const live of view.querySelectorAll("[aria-live]"))
      live.ariaLive = isOn ? "off" : "polite";
  }

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    setRolling(false);
    view.hidden = !isOpen;
    document.body.classList.toggle("under-microscope", isOpen);
  }

  for (const button of view.querySelectorAll(".jumps [value]")) {
    button.addEventListener("click", () => {
      setRolling(false);
      change(() => scope.jump(/** @type {Jump} */ (button.getAttribute("value"))));
    });
  }
  for (const radio of view.querySelectorAll("input")) {
    const { name, value } = radio;
    radio.onchange = () => {
      setRolling(false);
      change(() =>
        name === "slide"
          ? scope.show(/** @type {Slide} */ (value))
          : scope.goToStage(Number(value)),
      );
    };
  }
  onClick("#roll", () => setRolling(roll.ariaPressed !== "true"));
  onClick("#next-generation", () => change(() => scope.goToStage(4)));
  onClick("#download-scope", () => {
    const { name, text } = scope.download();
    saveFile(name, new Blob([text], { type: "application/json" }));
  });
  onClick("#close-microscope", () => {
    setOpen(false);
    find("#open-microscope", HTMLElement).focus();
  });
  // Whatever changes the learner on show leaves this copy of the old one behind.
  let subject = "";
  document.addEventListener(
    "refreshed",
    () => view.hidden || subject === page.subject || setOpen(false),
  );
  new ResizeObserver(render).observe(view);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", render);

  return {
    /** @param {{ slide?: Slide, jump?: Jump, isConcealed?: boolean }} options */
    open({ slide, jump, isConcealed = false }) {
      scope.free();
      [scope, subject] = [new Microscope(page), page.subject];
      if (slide) scope.show(slide);
      if (jump) scope.jump(jump);
      view.classList.toggle("concealed", isConcealed);
      setOpen(true);
      render();
    },
    reveal() {
      view.classList.remove("concealed");
      render();
    },
    close: () => setOpen(false),
    scope: () => scope,
    isConcealed: () => !view.hidden && view.classList.contains("concealed"),
  };
});

/**
 * @param {HTMLElement} view
 * @param {MicroscopeText} text
 */
function renderControls(view, { title, task, slide, slides, canGoBack, board, brood }) {
  Object.assign(view.dataset, { slide, task });
  setText("#scope-title", title);
  for (const radio of find("#slides", HTMLElement).querySelectorAll("input")) {
    radio.checked = radio.value === slide;
    /** @type {HTMLElement} */ (radio.parentElement).hidden = !slides.some(
      (own) => own === radio.value,
    );
  }
  for (const radio of find("#stages", HTMLElement).querySelectorAll("input")) {
    Object.assign(radio, {
      checked: Number(radio.value) === brood?.stage,
      disabled: brood?.isScoring,
    });
  }
  find("#next-generation", HTMLButtonElement).disabled = brood?.isScoring ?? true;
  find('[value="back"]', HTMLButtonElement, view).disabled = !canGoBack;
  setText('[value="death"]', task === "mountain-car" ? "Next goal" : "Next death", view);
  renderScoreboard(view, {
    ...board,
    player: board.player || `${board.clock} · step ${board.tick}`,
  });
}

/**
 * @param {HTMLElement} view
 * @param {UpdateText} update
 * @param {boolean} isConcealed
 */
function renderUpdate(view, { story, terms, gap }, isConcealed) {
  setText("#story", story);
  setProse("#gap", gap);
  for (const [name, number] of terms) {
    for (const place of view.querySelectorAll(`[data-term="${name}"]`)) {
      (place.querySelector("b") ?? place).textContent =
        isConcealed && ANSWERS.includes(name) ? "?" : number;
    }
    if (name === "lambda") view.classList.toggle("traced", number !== "0");
  }
}

/**
 * Stops any training, so that what is shown is where the run stands.
 * @param {App} app
 * @param {Slide} [slide]
 */
export async function openMicroscope(app, slide) {
  const microscope = await loadMicroscope(app);
  app.dispatch("pause");
  microscope.open({ slide });
  find("#scope-title", HTMLElement).focus();
}
