// The labelled controls of the settings drawer.
import { create } from "./dom.js";

/** @import { Field } from "../pkg/paclab.js" */

/** @param {Field} text */
export function field(text) {
  const { key, label, help, value, choices, ticks } = text;
  if (ticks.length > 0) return tickList(text);
  const options = choices.map(([name, title]) => new Option(title, name, false, name === value));
  const control = options.length
    ? create("select", { name: key }, ...options)
    : create("input", { name: key, value, autocomplete: "off", spellcheck: false });
  return create(
    "label",
    { className: "field" },
    create("span", {}, label),
    control,
    create("small", {}, help),
  );
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {string} value
 */
export function fillIn(control, value) {
  control.value = value;
  control.dispatchEvent(new Event("change"));
}

/**
 * The boxes stand for one hidden control, which holds their names.
 * @param {Field} text
 */
function tickList({ key, label, help, value, ticks }) {
  const control = create("input", { type: "hidden", name: key });
  const boxes = ticks.map(([name]) => create("input", { type: "checkbox", value: name }));
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const summary = create("summary", {});
  control.onchange = () => {
    for (const box of boxes) box.checked = control.value.split(",").includes(box.value);
    summary.textContent = `${label}: ${ticked().length} of ${boxes.length} ticked`;
  };
  fillIn(control, value);
  const rows = ticks.map(([, title, meaning], index) => {
    boxes[index].onchange = () => fillIn(control, ticked().join());
    return create(
      "label",
      {},
      boxes[index],
      title,
      create("small", { className: "hint" }, meaning),
    );
  });
  const about = create("small", { className: "hint" }, help);
  return create("details", { className: "ticks" }, summary, about, control, ...rows);
}
