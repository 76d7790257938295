// Tells the user what went wrong.
import { find, onClick, setText } from "./dom.js";

/** @param {string} text Empty to take the message away. */
export function showMessage(text) {
  find("#message", HTMLElement).hidden = !text;
  setText("#message-text", text);
}

/** @param {string} text It is taken away only if no other has taken its place. */
export function withdrawMessage(text) {
  if (find("#message-text", HTMLElement).textContent === text) showMessage("");
}

/** @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    return "PacLab has stopped, by a fault of its own. Reload the page: the library has your work.";
  }
  return error instanceof Error ? error.message || error.name : String(error);
}

/**
 * Runs `attempt`, and shows why if it is refused.
 * @param {string} refusal How the message begins.
 * @param {() => void | Promise<void>} attempt
 */
export async function explainFailure(refusal, attempt) {
  try {
    await attempt();
    showMessage("");
  } catch (error) {
    showMessage(`${refusal} — ${reasonOf(error)}`);
  }
}

/**
 * Runs `attempt`, and says in a dialog's own line why if it is refused.
 * @param {string} selector
 * @param {() => void} attempt
 */
export function explainIn(selector, attempt) {
  try {
    attempt();
    setText(selector, "");
  } catch (error) {
    setText(selector, reasonOf(error));
  }
}

/**
 * For a part of the page that is fetched when it is first opened.
 * @param {() => Promise<unknown>} open
 */
export function enter(open) {
  return explainFailure("It was not opened", async () => void (await open()));
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) showMessage(reasonOf(error));
});
onClick("#dismiss", () => showMessage(""));
