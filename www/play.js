// Playing by hand: keys and swipes, the race, and keeping the attempts in the browser.
import { hasMode } from "./address.js";
import { create, find, onClick, setText } from "./dom.js";
import { explainFailure, reasonOf, showMessage } from "./message.js";
import { ATTEMPTS_KEY, readNote } from "./storage.js";

/** @import { PageText } from "../pkg/paclab.js" */
/** @import { Dispatch } from "./main.js" */

const RESUME_DELAY_MS = 1000;
const SWIPE_PIXELS = 16;
/** By the key's place, so that WASD is the same shape on any layout. */
const DIRECTIONS = new Map([
  ["ArrowUp", "up"],
  ["KeyW", "up"],
  ["ArrowLeft", "left"],
  ["KeyA", "left"],
  ["ArrowDown", "down"],
  ["KeyS", "down"],
  ["ArrowRight", "right"],
  ["KeyD", "right"],
]);

const boards = find(".boards", HTMLElement);
const rival = find("#rival", HTMLSelectElement);
const isPlaying = () => document.body.classList.contains("playing");
let rivalsShown = "";
let resumeTime = 0;

/** Whether a person's game must wait: while a dialog or menu is open, and a moment longer unless they steer. */
export function isPlayInterrupted() {
  if (!isPlaying()) return false;
  const isCovered = document.querySelector("dialog[open], #export-menu:popover-open");
  if (isCovered) resumeTime = performance.now() + RESUME_DELAY_MS;
  return performance.now() < resumeTime;
}

/** @param {string} text */
export function saveAttempts(text) {
  try {
    localStorage.setItem(ATTEMPTS_KEY, text);
  } catch (error) {
    if (hasMode("embed")) return;
    showMessage(`Your games could not be saved (${reasonOf(error)}). Export them to keep them.`);
  }
}

/** @param {PageText} text */
export function renderPlay({ race, attempts }) {
  document.body.classList.toggle("playing", race !== undefined);
  setText("#play", race ? "Stop playing" : "Play it yourself");
  for (const button of document.querySelectorAll("button.needs-attempts")) {
    button.toggleAttribute("disabled", attempts === 0);
  }
  const rivals = JSON.stringify(race?.rivals);
  if (race && rivals !== rivalsShown) {
    const options = race.rivals.map(([value, title]) =>
      create("option", { value }, `Race ${title}`),
    );
    rival.replaceChildren(new Option("Race nobody", ""), ...options);
  }
  rivalsShown = rivals;
  if (race && rival.value !== race.rival) rival.value = race.rival;
}

/** @param {Dispatch} dispatch */
export function bindPlay(dispatch) {
  /** So that the next arrow key steers, and does not work the control that was just used. */
  function focusBoard() {
    boards.focus({ preventScroll: true });
    find(".stage", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /** @param {string} direction */
  function steer(direction) {
    resumeTime = 0;
    dispatch({ steer: { direction } });
  }

  onClick("#play", () => {
    dispatch("togglePlay");
    if (isPlaying()) focusBoard();
  });
  rival.addEventListener("change", () => {
    dispatch({ race: { player: rival.value } });
    focusBoard();
  });
  onClick("#learn", () =>
    explainFailure("Nothing was started", () => dispatch("learnFromAttempts")),
  );
  onClick("#forget", () => {
    if (confirm("Delete all your games in this maze?")) dispatch("clearAttempts");
  });

  addEventListener("keydown", (event) => {
    const direction = DIRECTIONS.get(event.code);
    const isTaken =
      event.target instanceof Element &&
      event.target.closest("dialog, select, #lesson input, input:not([type])");
    if (
      !direction ||
      !isPlaying() ||
      !boards.offsetParent ||
      isTaken ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    event.preventDefault();
    // A key that is still held from the last game must not start the next.
    if (!event.repeat) steer(direction);
  });

  // Each stretch of a drag counts, so one finger can steer without lifting.
  let from = { clientX: 0, clientY: 0 };
  boards.addEventListener("pointerdown", (event) => (from = event));
  boards.addEventListener("pointermove", (event) => {
    const [across, down] = [event.clientX - from.clientX, event.clientY - from.clientY];
    if (!isPlaying() || event.buttons !== 1 || Math.hypot(across, down) < SWIPE_PIXELS) return;
    from = event;
    const [horizontal, vertical] = [across > 0 ? "right" : "left", down > 0 ? "down" : "up"];
    steer(Math.abs(across) > Math.abs(down) ? horizontal : vertical);
  });

  // Another tab may add games, even while this one waits in the Back button's cache.
  const load = () => dispatch({ loadAttempts: { text: readNote(ATTEMPTS_KEY) } });
  addEventListener("storage", ({ key }) => key === ATTEMPTS_KEY && load());
  addEventListener("pageshow", ({ persisted }) => persisted && load());
  load();
}
