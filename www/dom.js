// Typed access to the document. Text is only ever set as text, never as markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} ${selector}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Leaves unchanged text alone, which spares a layout and keeps it selectable.
 * @param {string} selector
 * @param {string} text
 * @param {ParentNode} [within]
 */
export function setText(selector, text, within) {
  const element = find(selector, HTMLElement, within);
  if (element.textContent !== text) element.textContent = text;
  return element;
}

/**
 * @param {string} selector
 * @param {() => void} handler
 */
export function onClick(selector, handler) {
  find(selector, HTMLButtonElement).addEventListener("click", handler);
}

/** @param {string} selector */
export function isChecked(selector) {
  return find(selector, HTMLInputElement).checked;
}

/**
 * Makes a dialog close by its Close button, or when a new link is followed.
 * @param {string} selector
 */
export function bindDialog(selector) {
  const dialog = find(selector, HTMLDialogElement);
  onClick(`${selector} .close-dialog`, () => dialog.close());
  addEventListener("hashchange", () => dialog.close());
  return dialog;
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
