// The gallery of pretrained controllers, and the test of any controller on four mazes.
import { Page } from "../pkg/paclab.js";
import { fetchAsset } from "./assets.js";
import { bindDialog, create, find, onClick } from "./dom.js";
import { explainFailure } from "./message.js";

/** @import { Action, ExhibitText, ScoreText } from "../pkg/paclab.js" */

/** The text of each pretrained controller's file. */
export function fetchPretrained() {
  return Promise.all(Page.pretrainedPaths().map(async (path) => (await fetchAsset(path)).text()));
}

/**
 * @param {Page} page
 * @param {import("./main.js").Dispatch} dispatch
 * @returns {() => void} Brings the open gallery up to date.
 */
export function bindGallery(page, dispatch) {
  const dialog = bindDialog("#gallery");
  /** @type {{ row: HTMLElement, shown: string }[]} */
  const rows = [];

  /** @type {(action: Action, ...content: (Node | string)[]) => HTMLButtonElement} */
  function button(action, ...content) {
    const made = create("button", { type: "button" }, ...content);
    made.onclick = () => {
      if (typeof action === "string" || !("testOnMazes" in action)) dialog.close();
      explainFailure("Nothing was changed", () => dispatch(action));
    };
    return made;
  }

  /**
   * @param {ExhibitText} text
   * @param {number} exhibit
   */
  function build({ group, title, about, preset, hasMazes }, exhibit) {
    const test = button({ testOnMazes: { exhibit } }, "Four mazes");
    Object.assign(test, { hidden: !hasMazes, className: "test" });
    const actions = [button({ watchExhibit: { exhibit, maze: undefined } }, "Watch"), test];
    if (preset)
      actions.push(button({ launch: { link: `preset=${preset}`, live: true } }, "Learn it live"));
    const row = create(
      "li",
      {},
      create("div", {}, create("h4", {}, title), hint(about)),
      create("div", { className: "own" }),
      create("div", { className: "row" }, ...actions),
      create("div", { className: "mazes" }),
    );
    row.dataset.exhibit = preset ?? "";
    find(`[data-group="${group}"] ul`, HTMLElement, dialog).append(row);
    return { row, shown: "" };
  }

  // Buttons outlast the scores in them, so that no click and no focus is lost.
  function update() {
    if (!dialog.open) return;
    page.gallery().forEach((text, exhibit) => {
      const { row, shown } = (rows[exhibit] ??= build(text, exhibit));
      if (shown === (rows[exhibit].shown = JSON.stringify(text))) return;
      if (text.own)
        find(".own", HTMLElement, row).replaceChildren(...score(text.own, text.own.soFar));
      find(".test", HTMLElement, row).ariaPressed = String(text.mazes.length > 0);
      const tiles = find(".mazes", HTMLElement, row);
      text.mazes.forEach((cell, maze) => {
        const tile =
          tiles.children[maze] ?? tiles.appendChild(button({ watchExhibit: { exhibit, maze } }));
        tile.replaceChildren(
          cell.place,
          ...score(cell),
          hint(cell.soFar ? `${cell.soFar} so far` : cell.kept),
        );
      });
    });
  }

  onClick("#open-gallery", () =>
    explainFailure("The gallery was not opened", async () => {
      const pretrained = await fetchPretrained();
      rows.splice(0).forEach(({ row }) => row.remove());
      dispatch({ fillGallery: { pretrained } });
      dialog.showModal();
      update();
    }),
  );
  return update;
}

/** @param {string} text */
function hint(text) {
  return create("small", { className: "hint" }, text);
}

/**
 * @param {ScoreText} text
 * @param {string} [note]
 */
function score({ score, length }, note) {
  const bar = create("i", {});
  bar.style.setProperty("--length", String(length));
  const figure = create("b", { className: score ? "" : "hint" }, score ?? "measuring…");
  if (note) figure.append(" ", hint(note));
  return [figure, bar];
}
