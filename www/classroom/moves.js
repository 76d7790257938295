// The candidate moves in the maze, in a table and on the surface. Pointing at one marks it in all three.
import { create, find } from "../dom.js";
import { pointerOn } from "../modes.js";
import { setProse, term } from "../terms.js";

/** @import { DecisionText, Microscope, Page } from "../../pkg/paclab.js" */

/** As a share of the board. */
const REACH = 0.09;

/**
 * @param {Page} page
 * @param {() => Microscope} scope
 * @param {() => void} renderAll
 */
export function bindMoves(page, scope, renderAll) {
  const board = find("#scope-board", HTMLCanvasElement);
  const [moves, marks] = ["#moves", "#marks"].map((selector) => find(selector, HTMLElement));
  /** Across and down, for each move in turn. @type {Float64Array} */
  let labels = new Float64Array();
  let shown = "";

  /** @param {number | undefined} move */
  const focus = (move) => scope().focus(move) && renderAll();

  /** @param {Event} event */
  function focusTarget({ target }) {
    const move =
      target instanceof Element && target.closest("[data-move]")?.getAttribute("data-move");
    focus(move ? Number(move) : undefined);
  }

  /** @param {PointerEvent} event */
  board.onpointermove = board.onpointerdown = (event) => {
    const { x, y } = pointerOn(event, board);
    const distances = Array.from({ length: labels.length / 2 }, (_, move) =>
      Math.hypot(
        labels[2 * move] - x / board.clientWidth,
        labels[2 * move + 1] - y / board.clientHeight,
      ),
    );
    const least = Math.min(...distances);
    focus(least < REACH ? distances.indexOf(least) : undefined);
  };
  for (const place of [moves, marks]) place.onpointerover = focusTarget;
  moves.addEventListener("focusin", focusTarget);
  moves.addEventListener("focusout", () => focus(undefined));
  for (const place of [board, moves, marks]) {
    place.onpointerleave = ({ pointerType }) => pointerType === "mouse" && focus(undefined);
  }

  /**
   * @template {HTMLElement} T
   * @param {T} element
   * @param {number} move
   */
  function ofMove(element, move) {
    element.dataset.move = String(move);
    return element;
  }

  /** @param {DecisionText} text */
  function build({ table: { columns, rows }, chosen, meanings }) {
    const className = (/** @type {number} */ move) => (move === chosen ? "chosen" : "");
    const heads = rows.map(([name], move) => {
      const button = create(
        "button",
        { type: "button", className: className(move) },
        name,
        move === chosen ? " ✓" : "",
      );
      return ofMove(create("th", { scope: "col" }, button), move);
    });
    const lines = columns.slice(1).map((name, index) => {
      const cells = rows.map((row, move) => ofMove(create("td", {}, row[index + 1]), move));
      return create(
        "tr",
        {},
        create("th", { scope: "row" }, term(name, meanings[index])),
        ...cells,
      );
    });
    const head = create(
      "thead",
      {},
      create("tr", {}, create("th", { scope: "col" }, columns[0]), ...heads),
    );
    moves.replaceChildren(create("table", {}, head, create("tbody", {}, ...lines)));
    marks.replaceChildren(
      ...rows.map(([name], move) =>
        ofMove(create("span", { className: className(move) }, name), move),
      ),
    );
  }

  return (/** @type {DecisionText} */ text) => {
    setProse("#why", text.sentence);
    if (shown !== (shown = JSON.stringify([text.table, text.chosen]))) build(text);
    labels = scope().paintBoard(board);
    const places = scope().paintSurface(page, find("#close-up canvas", HTMLCanvasElement));
    marks.hidden = places.length === 0;
    marks.querySelectorAll("span").forEach(({ style }, move) => {
      [style.left, style.top] = [0, 1].map((axis) => `${100 * places[2 * move + axis]}%`);
      // Moves with the same features stand side by side.
      const isTwin = (/** @type {unknown} */ _, /** @type {number} */ other) =>
        [0, 1].every((axis) => places[2 * other + axis] === places[2 * move + axis]);
      style.setProperty("--twins", String(text.table.rows.slice(0, move).filter(isTwin).length));
    });
    for (const cell of document.querySelectorAll("#microscope [data-move]")) {
      cell.classList.toggle("focused", cell.getAttribute("data-move") === String(text.focus));
    }
  };
}
