// The numbers behind a chart, as tables.
import { chosenAxes } from "../chart.js";
import { bindDialog, create, find } from "../dom.js";
import { loadPanel, once, table } from "./parts.js";

const load = once(async () => {
  await loadPanel("data");
  return bindDialog("#data");
});

/**
 * @param {import("../classroom.js").App} app
 * @param {"scores" | "learning"} chart
 */
export async function openData({ page }, chart) {
  const dialog = await load();
  const all = page.dataTables(chart === "scores" ? chosenAxes() : undefined);
  const tables = all.filter(({ rows }) => rows.length > 0).map(table);
  const nothing = create("p", {}, "There is nothing yet: press Train.");
  find(".scroll", HTMLElement, dialog).replaceChildren(...(tables.length > 0 ? tables : [nothing]));
  dialog.showModal();
}
