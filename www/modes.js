// Projector and embed modes. They are in the address's query, so every experiment's link keeps them.
import { getLink, hasMode, replaceQuery } from "./address.js";
import { find } from "./dom.js";

const root = document.documentElement;

export function bindModes() {
  root.classList.toggle("projector", hasMode("projector"));
  root.classList.toggle("embed", hasMode("embed"));
  const whole = find("#whole-page", HTMLAnchorElement);
  const point = () => (whole.href = plainLink(getLink()));
  if (hasMode("embed")) document.addEventListener("refreshed", point);
  point();
}

export function toggleProjector() {
  root.classList.toggle("projector");
  replaceQuery(["embed", "projector"].filter((mode) => root.classList.contains(mode)).join("&"));
}

/**
 * @param {string} link What follows the `#`.
 * @param {string} [mode]
 */
export function plainLink(link, mode) {
  return new URL(`${location.pathname}${mode ? `?${mode}` : ""}#${link}`, location.href).href;
}

/** What to divide the window's pixels by, to get those of the page's styles. */
export function zoom() {
  return Number(getComputedStyle(root).zoom) || 1;
}

/**
 * Where a pointer is on an element, in the element's own pixels.
 * @param {MouseEvent} event
 * @param {Element} element
 */
export function pointerOn({ clientX, clientY }, element) {
  const { left, top } = element.getBoundingClientRect();
  return { x: (clientX - left) / zoom(), y: (clientY - top) / zoom() };
}
