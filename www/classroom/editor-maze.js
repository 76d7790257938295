// Drawing a maze with a pointer or the keys, and pasting one.
import { saveFile } from "../disk.js";
import { find, isChecked, onClick, setText } from "../dom.js";
import { pointerOn } from "../modes.js";

const [COLUMNS, ROWS] = [28, 31];
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** @type {Record<string, string>} */
const TILES = {
  "#": "wall",
  H: "house",
  "=": "door",
  _: "path",
  ".": "pill",
  o: "power pill",
  P: "her start",
  G: "ghosts' start",
};

/**
 * @param {import("../../pkg/paclab.js").MazeEditor} editor
 * @param {(attempt: () => void) => void} explain Shows why, if the attempt is refused.
 * @param {() => void} loadDraft
 * @returns {() => void} Shows the editor's maze.
 */
export function bindMaze(editor, explain, loadDraft) {
  const canvas = find("#sketch", HTMLCanvasElement);
  const picture = find("#picture", HTMLTextAreaElement);
  let pen = [1, 1];

  function paint() {
    editor.paint(canvas, pen[0], pen[1], isChecked("#mirror"));
    const text = editor.text();
    const tile = TILES[text.picture[pen[1] * (COLUMNS + 1) + pen[0]]];
    setText("#pen", `Row ${pen[1] + 1}, column ${pen[0] + 1}: ${tile}`);
    setText("#playable", text.verdict).classList.toggle("failure", !text.isPlayable);
    find("#use-game", HTMLButtonElement).disabled = !text.isPlayable;
    find("#undo", HTMLButtonElement).disabled = !text.canUndo;
    return text;
  }
  const update = () => (picture.value = paint().picture);

  /**
   * @param {number[]} to
   * @param {boolean} isDown
   */
  function movePen([column, row], isDown) {
    const from = pen;
    pen = [Math.min(Math.max(column, 0), COLUMNS - 1), Math.min(Math.max(row, 0), ROWS - 1)];
    const tool = find("#tools :checked", HTMLInputElement).value;
    if (isDown) editor.stroke(Uint32Array.of(...from, ...pen), tool, isChecked("#mirror"));
    update();
  }

  /** @param {PointerEvent} event */
  function tileAt(event) {
    const [{ x, y }, { clientWidth, clientHeight }] = [pointerOn(event, canvas), canvas];
    const size = Math.min(clientWidth / COLUMNS, clientHeight / ROWS);
    const across = (x - clientWidth / 2) / size + COLUMNS / 2;
    return [across, (y - clientHeight / 2) / size + ROWS / 2].map(Math.floor);
  }

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    editor.beginChange();
    for (const isDown of [false, true]) movePen(tileAt(event), isDown);
  };
  canvas.onpointermove = (event) => {
    const to = tileAt(event);
    if (String(to) !== String(pen)) movePen(to, canvas.hasPointerCapture(event.pointerId));
  };
  canvas.onkeydown = (event) => {
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    if (!across && !down && event.key !== " ") return;
    event.preventDefault();
    const isDown = event.shiftKey || event.key === " ";
    if (isDown) editor.beginChange();
    movePen([pen[0] + across, pen[1] + down], isDown);
  };
  // Text that is half typed stays as it is, with the reason why it is no maze yet.
  picture.oninput = () => {
    find("#use-game", HTMLButtonElement).disabled = true;
    explain(() => {
      setText("#maze-notice", editor.paste(picture.value) ?? "");
      paint();
    });
  };
  const startFrom = find("#start-from", HTMLSelectElement);
  startFrom.onchange = () => {
    const { value } = startFrom;
    explain(value === "draft" ? loadDraft : () => editor.startFrom(value === "blank" ? "" : value));
    setText("#maze-notice", "");
    startFrom.value = "";
    update();
  };
  onClick("#undo", () => {
    explain(() => editor.undo());
    update();
  });
  onClick("#save-maze", () => saveFile("paclab-maze.txt", new Blob([editor.text().picture])));
  find("#mirror", HTMLInputElement).onchange = paint;
  new ResizeObserver(paint).observe(canvas);
  return update;
}
