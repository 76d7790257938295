// Single keys that press buttons. Each button names its own in `aria-keyshortcuts`.
import { toggleProjector } from "./modes.js";
import { readNote } from "./storage.js";

const STORAGE_KEY = "paclab-shortcuts";
let areOn = readNote(STORAGE_KEY) !== "off";

export const areShortcutsOn = () => areOn;

/** @param {boolean} on */
export function setShortcuts(on) {
  areOn = on;
  try {
    localStorage.setItem(STORAGE_KEY, on ? "on" : "off");
  } catch {
    // Storage is refused, so the choice lasts only for this visit.
  }
}

/** @param {() => void} showList */
export function bindShortcuts(showList) {
  addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element &&
      event.target.closest("dialog, select, textarea, input:not([type])");
    // On some layouts, a key that has just steered also has a shortcut's letter.
    if (event.defaultPrevented) return;
    if (!areOn || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    const button = Array.from(document.querySelectorAll("button")).find(
      (one) => one.getAttribute("aria-keyshortcuts") === key && !one.disabled && one.offsetParent,
    );
    if (button) button.click();
    else if (key === "P") toggleProjector();
    else if (key === "?") showList();
    else return;
    event.preventDefault();
  });
}
