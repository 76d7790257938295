// Marks the glossary's terms where they appear, and explains one under a pointer, a finger or the focus.
import { create, find } from "./dom.js";
import { GLOSSARY } from "./glossary.js";
import { zoom } from "./modes.js";

const TERM = new RegExp(`\\b(?:${GLOSSARY.map(([pattern]) => `(${pattern})`).join("|")})\\b`, "gi");
const GAP = 6;

/**
 * @param {string} word
 * @param {string} meaning
 */
export function term(word, meaning) {
  const made = create("dfn", { tabIndex: 0 }, word);
  made.setAttribute("aria-description", meaning);
  return made;
}

/**
 * Marks the first use of each term within `root`.
 * @param {Element} root
 */
export function markTerms(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  const seen = new Set();
  for (let node of nodes) {
    if (
      node.parentElement?.closest("button, summary, select, legend, h2, h3, dfn, code, a, .plain")
    )
      continue;
    let done = 0;
    for (const match of Array.from(node.data.matchAll(TERM))) {
      const [, meaning] = GLOSSARY[match.slice(1).findIndex(Boolean)];
      if (seen.has(meaning)) continue;
      seen.add(meaning);
      const word = node.splitText(match.index - done);
      node = word.splitText(match[0].length);
      done = match.index + match[0].length;
      // In a label, the control's own focus explains it.
      const marked = term(word.data, meaning);
      if (word.parentElement?.closest("label")) marked.removeAttribute("tabindex");
      word.replaceWith(marked);
    }
  }
}

/**
 * As `setText`, with its terms marked.
 * @param {string} selector
 * @param {string} text
 * @param {ParentNode} [within]
 */
export function setProse(selector, text, within) {
  const element = find(selector, HTMLElement, within);
  if (element.textContent === text) return;
  element.textContent = text;
  markTerms(element);
}

export function bindTerms() {
  const tip = find("#meaning", HTMLElement);
  document
    .querySelectorAll(".masthead p, .hint, .number, .curves label, .results thead")
    .forEach(markTerms);

  /** @param {Event} event */
  function explain({ target, type }) {
    if (!(target instanceof Element) || target === tip) return;
    const label = type === "focusin" && target.matches(":focus-visible") && target.closest("label");
    const found = target.closest("dfn") ?? (label ? label.querySelector("dfn") : null);
    tip.hidePopover();
    if (!found) return;
    tip.textContent = found.getAttribute("aria-description");
    tip.showPopover();
    const [at, own] = [found.getBoundingClientRect(), tip.getBoundingClientRect()];
    const left = Math.max(GAP, Math.min(at.left, innerWidth - own.width - 3 * GAP));
    const top = at.bottom + own.height < innerHeight ? at.bottom : at.top - own.height;
    tip.style.translate = `${left / zoom()}px ${top / zoom()}px`;
  }
  addEventListener("pointerover", explain);
  addEventListener("focusin", explain);
  addEventListener("keydown", ({ key }) => key === "Escape" && tip.hidePopover());
  addEventListener("wheel", () => tip.hidePopover(), { passive: true });
}
