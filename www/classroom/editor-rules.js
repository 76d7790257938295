// The controls for the ghosts, the lives and the edible time.
import { MazeEditor } from "../../pkg/paclab.js";
import { find, onClick, setText } from "../dom.js";

const GHOSTS = ["Red, spike", "Pink, ears", "Cyan, hat", "Orange, flag"];

export function bindRules() {
  const count = find("#ghosts", HTMLSelectElement);
  const [lives, edible] = ["#lives", "#edible"].map((selector) => find(selector, HTMLInputElement));
  const list = find("#ghost-rules", HTMLElement);
  const menus = GHOSTS.map((name) => {
    const label = find(
      "label",
      HTMLElement,
      document.importNode(find("#ghost-rule", HTMLTemplateElement).content, true),
    );
    setText("span", name, list.appendChild(label));
    return find("select", HTMLSelectElement, label);
  });
  const showMenus = () =>
    Array.from(list.children, (label, i) =>
      label.toggleAttribute("hidden", i >= Number(count.value)),
    );
  count.onchange = showMenus;

  /** @param {string[]} values In the order of `Page.gameSettings`, without the maze. */
  function fill([ghosts, rules, ...numbers]) {
    [count.value, lives.value, edible.value] = [ghosts, ...numbers];
    const own = rules.split(",");
    menus.forEach((menu, i) => (menu.value = own[i] ?? menu.options[i].value));
    showMenus();
  }
  /** @returns {[string, string][]} */
  const pairs = () => [
    ["ghosts", count.value],
    ["ghost_rules", menus.map((menu) => menu.value).join()],
    ["lives", lives.value],
    ["edible_ticks", edible.value],
  ];
  onClick("#usual-rules", () => fill(MazeEditor.referenceRules()));
  return { fill, pairs };
}
