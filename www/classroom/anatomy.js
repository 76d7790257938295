// Draws the inside of a network or of a table.
import { create, find, setText } from "../dom.js";
import { setProse } from "../terms.js";
import { table } from "./parts.js";

/** @import { Anatomy, LayerText, Microscope } from "../../pkg/paclab.js" */

const NAMES_WIDTH = 128;
const UNIT_WIDTH = 46;
const LEAST_WIDTH = 340;
const TALLEST = 420;
const ROW = 29;

/**
 * @param {Uint8Array} pixels
 * @param {number} width
 */
export function picture(pixels, width) {
  const image = new ImageData(new Uint8ClampedArray(pixels), width);
  const canvas = create("canvas", { width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * @param {Microscope} scope
 * @param {Anatomy | undefined} anatomy
 */
export function renderAnatomy(scope, anatomy) {
  const card = find("#anatomy", HTMLElement);
  card.hidden = !anatomy;
  if (!anatomy) return;
  setText("h3", anatomy.heading, card);
  setProse("#sum", anatomy.sum);
  card.classList.toggle("table", anatomy.layers.length > 0);
  const layers = anatomy.layers.map((text, index) => layer(text, scope.layerPixels(index)));
  find("#layers", HTMLElement).replaceChildren(...layers);
  if (layers.length > 0) return;
  drawNetwork(find("#network", SVGSVGElement), anatomy);
  const details = find("details", HTMLDetailsElement, card);
  details.ontoggle = () =>
    find("#network-table", HTMLElement).replaceChildren(table(weightsTable(anatomy)));
  if (details.open) details.dispatchEvent(new Event("toggle"));
}

/**
 * @param {LayerText} text
 * @param {Uint8Array | undefined} pixels
 */
function layer({ side, frame, value, sum }, pixels) {
  const ring = create("i", {});
  const [left, bottom, width, height] = frame.map((points) => `${(100 * points) / side}%`);
  Object.assign(ring.style, { left, bottom, width, height });
  return create(
    "div",
    {},
    `${side}×${side} gives `,
    create("b", {}, value),
    create("div", { className: "fill" }, pixels ? picture(pixels, side) : "", ring),
    create("small", { className: "hint" }, `= ${sum}`),
  );
}

/** @param {number} number */
const short = (number, decimals = 2) =>
  number
    .toFixed(decimals)
    .replace(/^-(?=.*[1-9])/, "−")
    .replace("-", "");

/** @param {Anatomy} anatomy */
function weightsTable({ inputNames, hidden, weights }) {
  const perUnit = inputNames.length + 2;
  const cells = (/** @type {number[]} */ numbers) => numbers.map((number) => short(number, 4));
  const rows = hidden.map((activation, unit) => [
    `Unit ${unit + 1}`,
    ...cells([...weights.slice(unit * perUnit, (unit + 1) * perUnit), activation]),
  ]);
  if (hidden.length === 0)
    return {
      caption: "Weights",
      columns: ["To", ...inputNames, "Bias"],
      rows: [["Output", ...cells(weights)]],
    };
  const caption = `Weights. The output's bias is ${cells(weights.slice(-1))}`;
  return {
    caption,
    columns: ["Hidden unit", ...inputNames, "Bias", "To the output", "Activation"],
    rows,
  };
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * @param {SVGSVGElement} svg
 * @param {Anatomy} anatomy
 */
function drawNetwork(svg, { heading, inputNames, inputs, hidden, weights, changes, value }) {
  const width = Math.max(svg.clientWidth, LEAST_WIDTH);
  const height = Math.min(ROW * Math.max(inputs.length, hidden.length, 3), TALLEST);
  const [first, last] = [NAMES_WIDTH + UNIT_WIDTH / 2, width - UNIT_WIDTH];
  /** @type {(x: number, count: number) => (index: number) => number[]} */
  const column = (x, count) => (index) => [x, ((index + 0.5) * height) / count];
  const [input, unit] = [column(first, inputs.length), column((first + last) / 2, hidden.length)];
  const [output, perUnit] = [[last, height / 2], inputs.length + 2];

  // Each is a weight's place in the list, and the line's two ends.
  const links = hidden.flatMap((_, own) => [
    ...inputs.map((_, from) => ({ place: own * perUnit + from, ends: [input(from), unit(own)] })),
    { place: (own + 1) * perUnit - 1, ends: [unit(own), output] },
  ]);
  if (hidden.length === 0)
    links.push(...inputs.map((_, place) => ({ place, ends: [input(place), output] })));

  /** @type {(numbers: number[], thickest: number, name?: string) => SVGElement[]} */
  function lines(numbers, thickest, name) {
    const largest = Math.max(...links.map(({ place }) => Math.abs(numbers[place] ?? 0)));
    if (!(largest > 0)) return [];
    return links.map(({ place, ends: [[x1, y1], [x2, y2]] }) => {
      const look = { class: name ?? (numbers[place] < 0 ? "negative" : "") };
      return shape("line", {
        x1,
        y1,
        x2,
        y2,
        ...look,
        "stroke-width": (thickest * Math.abs(numbers[place])) / largest,
      });
    });
  }

  /** @type {(at: number[], level: number, count: number, text?: string) => SVGElement[]} */
  function node([x, y], level, count, text) {
    const [across, tall] = [
      text ? 2 * UNIT_WIDTH - 4 : UNIT_WIDTH,
      Math.min(24, height / count - 2),
    ];
    const style = `--level: ${Math.round(40 * Math.min(Math.abs(level), 1))}%`;
    const box = {
      x: x - across / 2,
      y: y - tall / 2,
      width: across,
      height: Math.max(tall, 1),
      rx: 12,
      style,
    };
    const label = tall < 14 ? [] : [shape("text", { x, y }, text ?? short(level))];
    return [shape("rect", { ...box, class: level < 0 ? "negative" : "" }), ...label];
  }

  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.ariaLabel = `${heading}. Its weights are in the table below`;
  svg.replaceChildren(
    ...lines(changes, 8, "change"),
    ...lines(weights, links.length > 60 ? 2.5 : 4),
    ...inputs.flatMap((level, index) => [
      shape("text", { x: NAMES_WIDTH - 6, y: input(index)[1], class: "name" }, inputNames[index]),
      ...node(input(index), level, inputs.length),
    ]),
    ...hidden.flatMap((level, index) => node(unit(index), level, hidden.length)),
    ...node(output, 0, 1, value),
  );
}
