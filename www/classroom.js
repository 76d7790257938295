// The way into the classroom. Its scripts, styles and words are fetched when first wanted.
import { lessonInLink } from "./address.js";
import { onClick } from "./dom.js";
import { enter } from "./message.js";
import { bindShortcuts } from "./shortcuts.js";

/**
 * What the classroom's parts work with.
 * @typedef {object} App
 * @property {import("../pkg/paclab.js").Page} page
 * @property {import("./main.js").Dispatch} dispatch
 * @property {() => void} refresh Fires `refreshed` on the document.
 */

/** @param {App} app */
export function bindClassroom(app) {
  onClick("#open-classroom", () =>
    enter(async () => (await import("./classroom/menu.js")).openMenu(app)),
  );
  onClick("#open-microscope", () =>
    enter(async () => (await import("./classroom/microscope.js")).openMicroscope(app)),
  );
  onClick("#own-game", () =>
    enter(async () => (await import("./classroom/editor.js")).openEditor(app)),
  );
  for (const chart of /** @type {const} */ (["scores", "learning"])) {
    onClick(`#data-of-${chart}`, () =>
      enter(async () => (await import("./classroom/data.js")).openData(app, chart)),
    );
  }
  bindShortcuts(() => enter(async () => (await import("./classroom/menu.js")).openKeys()));

  function followLink() {
    if (!lessonInLink() && !document.body.classList.contains("in-lesson")) return;
    enter(async () => (await import("./classroom/lesson.js")).showLesson(app, lessonInLink()));
  }
  addEventListener("hashchange", followLink);
  followLink();
}
