// What the classroom's panels share: fetching their markup, and showing a table.
import { assetUrl, fetchAsset } from "../assets.js";
import { create, find } from "../dom.js";
import { markTerms } from "../terms.js";

/** @param {string} path From this folder. */
export async function fetchMarkup(path) {
  const response = await fetchAsset(`www/classroom/${path}`);
  // It is the page's own file. Users' text is never markup.
  return create("template", { innerHTML: await response.text() }).content;
}

/**
 * Puts a panel in the document, with its styles.
 * @param {string} name
 * @param {string} [before] Where, if not last.
 */
export async function loadPanel(name, before = "#message") {
  const link = create("link", {
    rel: "stylesheet",
    href: assetUrl(`www/classroom/${name}.css`),
  });
  const styled = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error(`${name}.css did not load`));
  });
  document.head.append(link);
  const [markup] = await Promise.all([fetchMarkup(`${name}.html`), styled]);
  markup.querySelectorAll("p, thead").forEach(markTerms);
  find(before, HTMLElement).before(markup);
}

/**
 * Does `setUp` once, and again only if it failed.
 * @template {unknown[]} A
 * @template T
 * @param {(...args: A) => Promise<T>} setUp
 * @returns {(...args: A) => Promise<T>}
 */
export function once(setUp) {
  /** @type {Promise<T> | undefined} */
  let done;
  return (...args) =>
    (done ??= setUp(...args).catch((error) => {
      done = undefined;
      throw error;
    }));
}

/**
 * Each row's first cell is its heading. It scrolls by itself, by keyboard too.
 * @param {import("../../pkg/paclab.js").DataTable} data
 */
export function table({ caption, columns, rows }) {
  const heading = (/** @type {string} */ text) => create("th", { scope: "col" }, text);
  const row = (/** @type {string[]} */ [first, ...rest]) =>
    create(
      "tr",
      {},
      create("th", { scope: "row" }, first),
      ...rest.map((c) => create("td", {}, c)),
    );
  const made = create(
    "table",
    {},
    create("thead", {}, create("tr", {}, ...columns.map(heading))),
    create("tbody", {}, ...rows.map(row)),
  );
  const box = create(
    "div",
    { className: "scrolls", tabIndex: 0, role: "group", ariaLabel: caption },
    made,
  );
  return create("div", { className: "data" }, create("p", { className: "about" }, caption), box);
}
