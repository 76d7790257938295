// One generation as cards, which move to their new places from stage to stage.
import { create, find, reducedMotion, setText } from "../dom.js";
import { setProse } from "../terms.js";
import { picture } from "./anatomy.js";

/** @import { BroodText, Microscope } from "../../pkg/paclab.js" */

const [WIDTH, HEIGHT] = [52, 26];
const MOVE_MS = 600;

/** @type {Map<number, HTMLButtonElement>} */
let cards = new Map();
/** Whose cards those are. @type {[Microscope, number] | []} */
let owner = [];

/**
 * @param {Microscope} scope
 * @param {BroodText} text
 * @param {(individual: number) => void} select
 */
export function renderBrood(scope, text, select) {
  const grid = find("#brood", HTMLElement);
  const old = owner[0] === scope && owner[1] === text.generation ? cards : new Map();
  [cards, owner] = [new Map(), [scope, text.generation]];
  setProse("#brood-sentence", text.sentence);

  for (const { individual, name, note, fate } of text.cards) {
    const card = old.get(individual) ?? create("button", { type: "button" });
    // A hybrid's surface changes as it plays.
    if (card.querySelector("b")?.textContent !== note) {
      const pixels = scope.thumbnail(individual, WIDTH, HEIGHT);
      card.replaceChildren(
        create("span", {}),
        " ",
        pixels ? picture(pixels, WIDTH) : "",
        create("b", {}, note),
      );
    }
    setText("span", name, card);
    Object.assign(card, { className: fate, ariaPressed: String(individual === text.selected) });
    card.ariaLabel = `${name} ${note}${fate === "culled" ? ", culled" : ""}`;
    card.onclick = () => select(individual);
    cards.set(individual, card);
  }

  const wanted = Array.from(cards.values());
  if (
    wanted.length === grid.children.length &&
    wanted.every((card, i) => card === grid.children[i])
  )
    return;
  const before = wanted.map((card) => card.isConnected && [card.offsetLeft, card.offsetTop]);
  grid.replaceChildren(...wanted);
  if (reducedMotion.matches) return;
  const after = wanted.map((card) => [card.offsetLeft, card.offsetTop]);
  wanted.forEach((card, index) => {
    const [from, [x, y]] = [before[index], after[index]];
    const motion = from
      ? { translate: [`${from[0] - x}px ${from[1] - y}px`, "0 0"] }
      : { scale: [0.3, 1] };
    card.animate(motion, { duration: MOVE_MS, easing: "ease-in-out" });
  });
}
