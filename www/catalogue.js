// The games, the papers' figures and some further experiments, each one click from running.
import { Page } from "../pkg/paclab.js";
import { navigateTo } from "./address.js";
import { chooseAxes } from "./chart.js";
import { bindDialog, create, find, onClick } from "./dom.js";
import { explainFailure } from "./message.js";

/** @param {import("./main.js").Dispatch} dispatch */
export function bindCatalogue(dispatch) {
  const dialog = bindDialog("#catalogue");
  onClick("#open-catalogue", () => dialog.showModal());

  const game = find("#game", HTMLSelectElement);
  game.onchange = () => navigateTo(game.selectedOptions[0].dataset.link ?? "");

  for (const { id, title, summary, task, isSequel } of Page.figures()) {
    const value = `figure=${id}`;
    const card = create("button", { value }, create("b", {}, title), create("span", {}, summary));
    const isOneGhost = task === "one-ghost";
    const group = isSequel ? "#sequels" : isOneGhost ? "#one-ghost-figures" : "#figures";
    find(group, HTMLElement).append(card);
    const short = title.split(":")[0];
    const chip = create(
      "button",
      { value, title, ariaLabel: short },
      short.replace(/Figure |Yuan /, ""),
    );
    chip.dataset.group = group;
    find("#chips", HTMLElement).append(chip);
  }
  for (const button of document.querySelectorAll(".launchers button")) {
    button.addEventListener("click", () => {
      dialog.close();
      const link = button.getAttribute("value") ?? "";
      // A figure brings its own axes.
      if (!link.startsWith("figure=")) chooseAxes({});
      explainFailure("It was not started", () => dispatch({ launch: { link, live: false } }));
    });
  }
}
