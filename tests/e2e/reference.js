// A reference experiment run by the CLI. The page must reproduce its results despite any fault.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runPaclab, tempDirectory, waitForState } from "./harness.js";
import { downloadExport } from "./page-helpers.js";

export const REFERENCE_LINK = "preset=td-table,es-mlp,lamarckian&runs=2&games=600&seed=21";
const directory = join(tempDirectory, "reference");
const { fingerprints } = runPaclab("run", REFERENCE_LINK, "--threads", 1, "--out", directory);
const expectedScores = readFileSync(join(directory, "experiment-scores.csv"), "utf8");

export async function assertMatchesReference(page) {
  await waitForState(page, "done");
  const scores = (await downloadExport(page, "Final scores as CSV")).text;
  assert.equal(scores, expectedScores);
  assert.deepEqual(scores.match(/\b[0-9a-f]{16}(?=,\n)/g), fingerprints);
}
