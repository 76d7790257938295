// Takes a student through a lesson. Each question is predicted, run, and then explained by what came.
import { navigateTo, pushLinkWithoutLesson } from "../address.js";
import { chooseAxes } from "../chart.js";
import { create, find, onClick, setText } from "../dom.js";
import { enter, reasonOf } from "../message.js";
import { markTerms } from "../terms.js";
import { renderExplanation } from "./explanation.js";
import { loadMicroscope, openMicroscope } from "./microscope.js";
import { fetchMarkup, loadPanel, once } from "./parts.js";

/** @import { Jump, Outcome, Question, Slide } from "../../pkg/paclab.js" */
/** @import { App } from "../classroom.js" */

const LESSONS = 6;

/**
 * A question is a `section` of a lesson's file, whose data say what to do:
 * `link` is its experiment, `question` what is asked of that, and `run` the button's words.
 * `jump` opens the microscope at such an update, `race` names the person's rival,
 * `conceal` says until when single runs are hidden, and `look` what to scroll to.
 */
const bind = once(async (/** @type {App} */ app) => {
  const { page, dispatch } = app;
  const [microscope] = await Promise.all([loadMicroscope(app), loadPanel("lesson", "main")]);
  const panel = find("#lesson", HTMLElement);
  const form = find("#question", HTMLFormElement);
  const explanation = find("#explanation", HTMLElement);
  const [run, next] = ["#run-step", "#next-step"].map((selector) =>
    find(selector, HTMLButtonElement),
  );
  let [number, at] = [0, 0];
  /** @type {HTMLElement[]} */
  let steps = [];
  /** What to do once the experiment with this id has been trained. @type {{ id: string, then: () => boolean } | undefined} */
  let waiting;

  /** @param {"predicting" | "running" | "explained"} phase */
  function setPhase(phase, status = "") {
    const { conceal } = steps[at].dataset;
    panel.dataset.phase = phase;
    setText("#lesson-status", status);
    run.disabled = find("fieldset", HTMLFieldSetElement, form).disabled = phase !== "predicting";
    explanation.hidden = phase !== "explained";
    const isLast = at + 1 === steps.length;
    const onward = !isLast ? "Next question" : number < LESSONS ? "Next lesson" : "Finish";
    Object.assign(
      next,
      phase === "explained"
        ? { textContent: onward, className: "primary" }
        : { textContent: "Skip", className: "" },
    );
    const isConcealed =
      conceal === "always" || (conceal === "until-explained" && phase !== "explained");
    document.body.classList.toggle("means-only", isConcealed);
  }

  /** @param {() => boolean} then Returns whether it is done. */
  function train(then) {
    waiting = undefined;
    dispatch({ launch: { link: steps[at].dataset.link ?? "", live: true } });
    waiting = { id: page.id, then };
    setPhase("running");
    follow();
  }

  function follow() {
    if (!waiting) return;
    const { state, status } = page.text();
    if (waiting.id !== page.id || state === "idle") {
      waiting = undefined;
      return setPhase(
        "predicting",
        "The experiment was changed or cancelled. Press the button to run it again.",
      );
    }
    if (state !== "done")
      return void setText(
        "#lesson-status",
        state === "paused" ? `${status}. Press Train to go on.` : status,
      );
    const mine = waiting;
    waiting = undefined;
    if (!mine.then()) waiting ??= mine;
  }

  /** Trains, and opens the microscope on the update that the question is about. */
  function prepare(/** @type {() => void} */ then) {
    train(() => {
      const { jump, question } = steps[at].dataset;
      microscope.open({
        slide: "update",
        jump: /** @type {Jump} */ (jump),
        isConcealed: question === "by-hand",
      });
      then();
      return true;
    });
  }

  /** @param {Outcome | undefined} outcome */
  function explain(outcome) {
    if (!outcome) return false;
    const predicted = form.querySelector(":checked")?.getAttribute("value");
    renderExplanation(explanation, find(".result", HTMLElement, steps[at]), outcome, predicted);
    setPhase("explained");
    explanation.focus({
      preventScroll: steps[at].dataset.question === "race" && innerWidth >= 1200,
    });
    return true;
  }

  function submit() {
    const { question, race, look } = steps[at].dataset;
    const ask = () => explain(page.outcome(/** @type {Question} */ (question)));
    if (question === "by-hand") {
      if (!microscope.isConcealed()) return prepare(() => setPhase("predicting"));
      if (explain(microscope.scope().byHand(find("input", HTMLInputElement, form).value)))
        microscope.reveal();
    } else if (question === "spread") {
      prepare(() => explain(microscope.scope().spread()));
    } else if (race) {
      train(() => {
        microscope.close();
        if (!page.text().race) find("#play", HTMLButtonElement).click();
        dispatch({ race: { player: race } });
        waiting = { id: page.id, then: () => ask() || hasLeftRace() };
        setPhase("running", "Steer with the arrow keys, WASD or a swipe. You have three lives.");
        find(".boards", HTMLElement).focus({ preventScroll: true });
        return true;
      });
    } else {
      microscope.close();
      train(() => {
        const isExplained = ask();
        // The game on show was begun by a less trained player.
        const last = page
          .text()
          .players.filter((player) => !player.isOpened)
          .at(-1);
        if (isExplained && last) dispatch({ watch: { player: last.key } });
        return isExplained;
      });
      if (look) find(look, HTMLElement).scrollIntoView({ block: "nearest" });
    }
  }

  function hasLeftRace() {
    const hasLeft = !page.text().race?.rival;
    if (hasLeft) setPhase("predicting");
    return hasLeft;
  }

  /** @param {number} index */
  function goTo(index) {
    [at, waiting] = [index, undefined];
    const { link, question, run: words } = steps[at].dataset;
    const parts = Array.from(steps[at].children).filter((part) => !part.matches(".result"));
    form.replaceChildren(...parts.map((part) => part.cloneNode(true)));
    form.querySelectorAll("label").forEach((label) => label.classList.add("plain"));
    markTerms(form);
    form
      .querySelectorAll("input")
      .forEach((input) => Object.assign(input, { name: "prediction", required: true }));
    find("#steps", HTMLElement)
      .querySelectorAll("button")
      .forEach((button, own) => (button.ariaCurrent = own === at ? "step" : null));
    run.textContent = words ?? "Run it";
    setPhase("predicting");
    microscope.close();
    if (page.text().race) dispatch("togglePlay");
    chooseAxes({});
    dispatch({ setUp: { link: link ?? "" } });
    if (question === "by-hand") prepare(() => setPhase("predicting"));
    scrollTo(0, 0);
    find("#lesson-title", HTMLElement).focus();
  }

  function leave() {
    [number, waiting, panel.hidden] = [0, undefined, true];
    document.body.classList.remove("in-lesson", "means-only");
    microscope.reveal();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    try {
      submit();
    } catch (error) {
      setPhase("predicting", reasonOf(error));
    }
  };
  explanation.onclick = ({ target }) => {
    const { slide, watch } = target instanceof HTMLButtonElement ? target.dataset : {};
    if (watch) dispatch({ watch: { player: watch } });
    if (slide) enter(() => openMicroscope(app, /** @type {Slide} */ (slide)));
    else if (watch) find(".game", HTMLElement).scrollIntoView({ block: "nearest" });
  };
  onClick("#next-step", () => {
    if (at + 1 < steps.length) goTo(at + 1);
    else if (number < LESSONS) navigateTo(`lesson=${number + 1}&seed=${page.text().seed}`);
    else find("#leave-lesson", HTMLButtonElement).click();
  });
  onClick("#leave-lesson", () => {
    leave();
    pushLinkWithoutLesson(page.link());
    find("#open-classroom", HTMLElement).focus();
  });
  document.addEventListener("refreshed", follow);

  return async (/** @type {string} */ wanted) => {
    if (!wanted) return leave();
    const chosen = Number(wanted);
    if (!Number.isInteger(chosen) || chosen < 1 || chosen > LESSONS)
      throw new Error(`the lessons are 1 to ${LESSONS}`);
    if (chosen === number) return;
    const markup = await fetchMarkup(`lessons/${chosen}.html`);
    for (const place of markup.querySelectorAll("[data-include]")) {
      const shared = find(`#${place.getAttribute("data-include")}`, HTMLTemplateElement, markup);
      place.replaceWith(shared.content.cloneNode(true));
    }
    [number, steps, panel.hidden] = [chosen, Array.from(markup.querySelectorAll("section")), false];
    document.body.classList.add("in-lesson");
    setText("#lesson-number", `Lesson ${number} of ${LESSONS}`);
    setText("#lesson-title", find("h2", HTMLElement, markup).textContent);
    find("#teacher-notes div", HTMLElement).replaceChildren(
      ...find("aside", HTMLElement, markup).children,
    );
    const button = (/** @type {unknown} */ _, /** @type {number} */ index) =>
      create("button", { type: "button", onclick: () => goTo(index) }, `Q${index + 1}`);
    find("#steps", HTMLElement).replaceChildren(...steps.map(button));
    goTo(0);
  };
});

/**
 * @param {App} app
 * @param {string} number Empty to leave the lesson.
 */
export async function showLesson(app, number) {
  await (
    await bind(app)
  )(number);
}
