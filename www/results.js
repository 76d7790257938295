// Copies an experiment's results, and a figure's verdict, into the document.
import { chooseAxes, offerChart } from "./chart.js";
import { create, find, onClick, setText } from "./dom.js";
import { setProse } from "./terms.js";

/** @import { ClaimResult, ResultsText, RowText } from "../pkg/paclab.js" */

onClick("#verdict", () => find("#claims", HTMLElement).scrollIntoView());

/** @type {string | undefined} */
let figureShown;

/** @param {ResultsText} results */
export function renderResults(results) {
  const { isLaboratory, title, extent, caption, figure, verdict, tally } = results;
  document.body.classList.toggle("laboratory", isLaboratory);
  document.body.classList.toggle("surfaces-first", figure?.showsSurfaces ?? false);
  setProse("#caption-of-curves", caption);
  setProse("#caption-of-spread", results.spreadCaption);
  setProse("#caption-of-effects", results.effectsCaption);
  offerChart("effects", figure?.axes.effects ?? false);
  if (figure && figure.id !== figureShown) chooseAxes(figure.axes);
  figureShown = figure?.id;
  setText("#title", title);
  setText("#summary", figure ? `The paper: ${figure.summary}` : "");
  setText("#extent", extent);
  const badge = setText("#verdict", verdict ? `${verdict}: ${tally}` : "no verdict yet");
  badge.dataset.verdict = verdict ?? "";
  for (const part of [badge, find("#chips", HTMLElement), find("#claims", HTMLElement)]) {
    part.hidden = !figure;
  }
  const chips = Array.from(find("#chips", HTMLElement).querySelectorAll("button"));
  const current = chips.find((chip) => chip.value === `figure=${figure?.id}`);
  for (const chip of chips) {
    chip.ariaCurrent = String(chip === current);
    chip.hidden = chip.dataset.group !== current?.dataset.group;
  }

  const claims = results.findings.map((finding) => claim(finding, verdict !== undefined));
  fill("#claims", claims);
  fill("#scores", results.rows.map(score));
  const isEvolved = results.rows.some(({ cells }) => cells[4]);
  find("#scores", HTMLElement).classList.toggle("evolved", isEvolved);
  fill("#pairs", results.pairs.map(row));
  find("#pairs", HTMLElement).hidden = results.pairs.length === 0;
}

/**
 * Leaves unchanged rows alone, since laying out a long table again would stall the page.
 * @param {string} table
 * @param {HTMLElement[]} rows
 */
function fill(table, rows) {
  const body = find(`${table} tbody`, HTMLElement);
  const old = Array.from(body.children);
  if (old.length !== rows.length) return body.replaceChildren(...rows);
  old.forEach((one, index) => one.isEqualNode(rows[index]) || one.replaceWith(rows[index]));
}

/** @param {(string | Node)[]} cells */
function row(cells) {
  return create("tr", {}, ...cells.map((cell) => create("td", {}, cell)));
}

/** @param {RowText} text */
function score({ colour, cells }) {
  const made = row(cells);
  made.style.setProperty("--lane", colour);
  return made;
}

/**
 * @param {ClaimResult} finding
 * @param {boolean} isJudged
 */
function claim({ claim, paper, ours, rule, holds }, isJudged) {
  const says = create("div", {}, claim, create("small", { className: "hint" }, rule));
  const badge = create(
    "span",
    { className: "badge" },
    isJudged ? (holds ? "holds" : "fails") : "…",
  );
  if (isJudged) badge.dataset.verdict = holds ? "reproduced" : "differs";
  return row([says, paper, ours && !isJudged ? `${ours} so far` : ours, badge]);
}
