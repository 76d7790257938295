// Retrains the champion without each of its features, and without each group of them.
// Arguments: [first seed] [seed count]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runPaclab, tempDirectory } from "../tests/e2e/harness.js";
import { formatWithInterval, parseSeeds } from "./summary.js";

const FEATURE_GROUPS = {
  "the race": ["safe_junctions", "best_lead", "trapped"],
  "near ghosts": ["threat", "head_on"],
  pills: ["pill_ahead", "pill_close"],
  "power pills": ["power_pill", "lure", "eats_power", "wastes_power"],
  "the chase": ["prey", "feast", "catches", "ghost_home"],
  imagination: ["doom", "feast", "catches"],
};

/** @type {string[]} */
const allFeatures = runPaclab("presets").find(({ name }) => name === "champion").settings.features;
const ablations = [
  ["nothing", []],
  ...Object.entries(FEATURE_GROUPS),
  ...allFeatures.map((name) => [name, [name]]),
];
const conditions = ablations.map(([name, removed]) => ({
  preset: "champion",
  name,
  features: allFeatures.filter((feature) => !removed.includes(feature)),
}));
const seeds = parseSeeds(process.argv.slice(2));
const experimentPath = join(tempDirectory, "ablation.json");
const header = { format: "paclab-experiment", version: 1 };
writeFileSync(
  experimentPath,
  JSON.stringify({ ...header, seed: seeds[0], runs: seeds.length, conditions }),
);

const report = runPaclab("run", experimentPath, "--out", join(tempDirectory, "ablation"));
console.table(
  report.conditions.map((row) => {
    const pair = report.pairs.find((pair) => pair.first === "nothing" && pair.second === row.name);
    const loss = pair ? formatWithInterval({ mean: pair.difference, ci95: pair.ci95 }) : "";
    return { without: row.name, score: formatWithInterval(row), loss };
  }),
);
