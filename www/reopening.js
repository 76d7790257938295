// Brings back what the library holds of the experiment on show.
import { getLink, hasMode, initialTabState } from "./address.js";
import { explainFailure, reasonOf, showMessage } from "./message.js";
import * as storage from "./storage.js";

/** @import { Page } from "../pkg/paclab.js" */
/** @import { Dispatch } from "./main.js" */

/**
 * Storage that is refused has nothing to bring back, and the first save reports it.
 * @param {string} id
 */
const loadIfAvailable = (id) => storage.load(id).catch(() => ({ entry: undefined, runs: [] }));

/**
 * @param {string} id
 * @param {Dispatch} dispatch
 */
export async function loadExperiment(id, dispatch) {
  const { entry, runs } = await loadIfAvailable(id);
  try {
    if (entry) dispatch({ mergeStored: { entry, runs } });
  } catch (error) {
    if (!hasMode("embed")) showMessage(`Your work was not reopened — ${reasonOf(error)}`);
  }
}

/**
 * @param {Page} page
 * @param {Dispatch} dispatch
 */
export async function reopenAfterReload(page, dispatch) {
  const { kept = [], watched } = initialTabState;
  const linkedId = page.id;
  await loadExperiment(linkedId, dispatch);
  for (const id of kept.filter((id) => id !== linkedId)) {
    const { entry, runs } = await loadIfAvailable(id);
    // An experiment that no link can hold has the bare address.
    if (!entry || (entry.kind === "experiment" && getLink())) continue;
    await explainFailure("Your work was not reopened", () =>
      dispatch({ restore: { entry, runs } }),
    );
  }
  const { players } = page.text();
  if (watched && players.some(({ key }) => key === watched))
    dispatch({ watch: { player: watched } });
}
