// The settings drawer. What it holds becomes the keys of a link, and is checked by the same code.
import { bindDialog, create, find, isChecked, onClick } from "./dom.js";
import { field, fillIn } from "./fields.js";
import { explainIn, showMessage } from "./message.js";

/** @import { ConditionFields, Form, Page } from "../pkg/paclab.js" */
/** @import { Dispatch } from "./main.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** With more conditions than this, each starts folded. */
const MOST_UNFOLDED = 2;

const shared = find("#shared", HTMLElement);
const conditions = find("#conditions", HTMLElement);
const adder = find("#add-condition", HTMLSelectElement);
const swept = find("#swept", HTMLSelectElement);
const sweepValues = find("#sweep-values", HTMLInputElement);

/**
 * @param {Page} page
 * @param {Dispatch} dispatch
 */
export function bindDrawer(page, dispatch) {
  const drawer = bindDialog("#drawer");
  /** @type {Form} */
  let form;

  /** @param {() => void} attempt */
  const explain = (attempt) => explainIn("#form-error", attempt);

  /** @param {boolean} defaults */
  function fill(defaults) {
    form = page.form(defaults);
    const isOpen = form.conditions.length <= MOST_UNFOLDED;
    shared.replaceChildren(...form.shared.map(field));
    shared.dataset.task = form.conditions[0].task;
    conditions.replaceChildren(...form.conditions.map((fields) => condition(fields, isOpen)));
    const blanks = form.blanks.map(({ preset, title }) => new Option(title, preset));
    adder.replaceChildren(new Option("Add a learner…", ""), ...blanks);
    const settings = form.sweepable.map(([key, label]) => new Option(label, key));
    swept.replaceChildren(new Option("Nothing", ""), ...settings);
    sweepValues.value = "";
    explain(hideIdleSettings);
  }

  /**
   * @param {ConditionFields} fields
   * @param {boolean} open
   */
  function condition(fields, open) {
    /** @type {(text: string, act: () => void) => HTMLElement} */
    const button = (text, act) =>
      create("button", { type: "button", onclick: () => explain(act) }, text);
    const actions = create(
      "div",
      { className: "row" },
      button("Duplicate", () => {
        const copy = condition(fields, true);
        for (const { name, value } of controls(group)) fillIn(control(copy, name), value);
        group.after(copy);
      }),
      button("Remove", () => {
        group.remove();
        hideIdleSettings();
      }),
      button("Start from the watched controller", () => {
        const own = controls(group);
        const [keys, values] = [own.map((one) => one.name), own.map((one) => one.value)];
        for (const { key, value } of page.startingFields(fields.preset, keys, values)) {
          fillIn(control(group, key), value);
        }
        control(group, "start_weights").focus();
      }),
    );
    const group = create(
      "details",
      { className: "condition", open },
      create("summary", {}, fields.title),
      create("p", { className: "hint" }, fields.description),
      actions,
      ...fields.fields.map(field),
    );
    Object.assign(group.dataset, { preset: fields.preset, keys: fields.keys.join() });
    return group;
  }

  /** @param {boolean} pinned */
  function open(pinned) {
    fill(false);
    find("#pinned", HTMLInputElement).checked = pinned;
    drawer.showModal();
    (pinned ? adder : shared).scrollIntoView();
  }

  onClick("#settings", () => open(false));
  onClick("#pin", () => open(true));
  onClick("#defaults", () => fill(true));
  adder.addEventListener("change", () => {
    const blank = form.blanks[adder.selectedIndex - 1];
    // Another game's maze and budget would not suit this learner at all.
    if (groups().length === 0 && blank.task !== shared.dataset.task) {
      shared.dataset.task = blank.task;
      for (const { key, value } of blank.alone) control(shared, key).value = value;
    }
    const added = conditions.appendChild(condition(blank, true));
    adder.value = "";
    hideIdleSettings();
    added.scrollIntoView();
  });
  const pace = find("#pace", HTMLSelectElement);
  pace.addEventListener("change", () => dispatch({ setPace: { pace: Number(pace.value) } }));
  const workers = find("#workers", HTMLSelectElement);
  workers.addEventListener("change", () =>
    dispatch({ setWorkers: { count: Number(workers.value) } }),
  );

  find("#form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    explain(() => {
      dispatch({ applySettings: { pairs: pairs(form), pinned: isChecked("#pinned") } });
      showMessage("");
      drawer.close();
    });
  });
}

const groups = () => /** @type {HTMLElement[]} */ (Array.from(conditions.children));

/** @param {Element} within */
function controls(within) {
  return /** @type {Control[]} */ (Array.from(within.querySelectorAll("[name]:enabled")));
}

/**
 * @param {Element} within
 * @param {string} name
 */
function control(within, name) {
  return /** @type {Control} */ (find(`[name="${name}"]`, HTMLElement, within));
}

/** Those that none of the conditions has. */
function hideIdleSettings() {
  const keys = groups().flatMap((group) => group.dataset.keys?.split(",") ?? []);
  for (const option of swept.options)
    option.hidden = !!option.value && !keys.includes(option.value);
  for (const one of shared.querySelectorAll('[name]:not([name="name"], [name="runs"])')) {
    one.toggleAttribute("disabled", !keys.includes(one.getAttribute("name") ?? ""));
  }
}

/**
 * @param {Form} form
 * @returns {[string, string][]}
 */
function pairs({ figure }) {
  /** @type {(within: Element, prefix: string) => [string, string][]} */
  const entries = (within, prefix) => controls(within).map((c) => [prefix + c.name, c.value]);
  const all = [...entries(shared, ""), ...groups().flatMap((g, i) => entries(g, `${i + 1}.`))];
  all.push([
    "preset",
    groups()
      .map((group) => group.dataset.preset)
      .join(),
  ]);
  if (sweepValues.value.trim() && !swept.value) throw new Error("Choose the setting to sweep.");
  if (swept.value) all.push([`sweep.${swept.value}`, sweepValues.value]);
  if (figure) all.push(["figure", figure]);
  return all;
}
