// The bar chart of what each feature adds to the present move.
import { create, find, setText } from "./dom.js";

/** @import { ReasonsText } from "../pkg/paclab.js" */

const panel = find("#reasons", HTMLElement);
const list = find("ul", HTMLElement, panel);
let shown = "";

/** @param {ReasonsText | undefined} text */
export function renderReasons(text) {
  const key = JSON.stringify(text);
  if (key === shown) return;
  shown = key;
  panel.hidden = !text;
  if (!text) return;
  if (list.children.length !== text.bars.length) list.replaceChildren(...text.bars.map(blankRow));
  list.style.setProperty("--rows", String(Math.ceil(text.bars.length / 2)));
  setText("h3", text.heading, panel);
  text.bars.forEach(({ title, detail, amount, length }, index) => {
    const row = /** @type {HTMLElement} */ (list.children[index]);
    row.title = detail;
    row.className = length > 0 ? "for" : length < 0 ? "against" : "";
    row.style.setProperty("--length", String(length));
    setText("span", title, row);
    setText("b", amount, row);
  });
}

function blankRow() {
  return create("li", {}, create("span", {}), create("i", {}), create("b", {}));
}
