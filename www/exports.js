// The export menu.
import { chosenAxes } from "./chart.js";
import { create, find, onClick } from "./dom.js";
import { saveFile } from "./disk.js";
import { explainFailure } from "./message.js";
import { plainLink, zoom } from "./modes.js";

/** @import { Export, Page } from "../pkg/paclab.js" */

/** @param {Page} page */
export function bindExports(page) {
  const menu = find("#export-menu", HTMLElement);
  const link = find("#link", HTMLInputElement);

  for (const button of menu.querySelectorAll("button[data-export]")) {
    button.addEventListener("click", () => {
      const kind = /** @type {Export} */ (button.getAttribute("data-export"));
      const { name, text } = page.export(kind, chosenAxes());
      saveFile(name, new Blob([text]));
      menu.hidePopover();
    });
  }
  onClick("#export-attempts", () => {
    const { name, text } = page.exportAttempts();
    saveFile(name, new Blob([text]));
  });
  onClick("#export-png", () => {
    const name = `${page.fileStem()}.png`;
    page.poster(chosenAxes()).toBlob((image) => image && saveFile(name, image));
    menu.hidePopover();
  });

  menu.addEventListener("beforetoggle", (event) => {
    if (event.newState !== "open") return;
    const { bottom, right } = find("#export", HTMLElement).getBoundingClientRect();
    menu.style.top = `${(bottom + scrollY) / zoom() + 4}px`;
    menu.style.right = `${(document.documentElement.getBoundingClientRect().right - right) / zoom()}px`;
    copiers.forEach(({ button, words }) => (button.textContent = words));
    link.value = "";
    explainFailure("There is no link", () => void (link.value = plainLink(page.link())));
  });

  /**
   * @param {string} selector
   * @param {() => string} text
   */
  function copier(selector, text) {
    const button = find(selector, HTMLButtonElement);
    button.onclick = () =>
      explainFailure("It was not copied", async () => {
        link.value = text();
        // Where the clipboard is refused, it can still be copied by hand.
        link.select();
        await navigator.clipboard.writeText(link.value);
        button.textContent = "Copied";
      });
    return { button, words: button.textContent };
  }
  const copiers = [
    copier("#copy-link", () => plainLink(page.link())),
    copier("#copy-controller", () => plainLink(page.controllerLink())),
    copier("#copy-embed", () => {
      const src = plainLink(page.link(), "embed");
      return create("iframe", { src, title: "PacLab", width: "1000", height: "640" }).outerHTML;
    }),
  ];
}
