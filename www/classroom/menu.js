// The classroom's menu, and the list of shortcuts.
import { bindDialog, find, onClick } from "../dom.js";
import { enter, explainFailure } from "../message.js";
import { toggleProjector } from "../modes.js";
import { areShortcutsOn, setShortcuts } from "../shortcuts.js";
import { loadPanel, once } from "./parts.js";

/** @import { App } from "../classroom.js" */

const load = once(async () => {
  await loadPanel("menu");
  const box = find("#use-shortcuts", HTMLInputElement);
  box.checked = areShortcutsOn();
  box.onchange = () => explainFailure("The choice was not saved", () => setShortcuts(box.checked));
  return { menu: bindDialog("#classroom"), keys: bindDialog("#keys") };
});

const bind = once(async (/** @type {App} */ app) => {
  const { menu } = await load();
  const choices = {
    "#go-microscope": async () => (await import("./microscope.js")).openMicroscope(app),
    "#go-homework": async () => (await import("./homework.js")).openHomework(app, []),
    "#go-editor": async () => (await import("./editor.js")).openEditor(app),
    "#go-projector": async () => toggleProjector(),
    "#go-keys": openKeys,
  };
  for (const [selector, choice] of Object.entries(choices)) onClick(selector, () => enter(choice));
  for (const choice of menu.querySelectorAll(".cards > *")) {
    choice.addEventListener("click", () => menu.close());
  }
  return menu;
});

/** @param {App} app */
export async function openMenu(app) {
  const menu = await bind(app);
  const isProjected = document.documentElement.classList.contains("projector");
  find("#go-projector", HTMLElement).ariaPressed = String(isProjected);
  menu.showModal();
}

export async function openKeys() {
  (await load()).keys.showModal();
}
