// Scores the presets and baselines on evaluation episodes.
// Arguments: [first seed] [seed count] [preset] [KEY=VALUE ...]
import { runPaclab, trainOnCommandLine } from "../tests/e2e/harness.js";
import { computeMedian, formatWithInterval, parseSeeds } from "./summary.js";

const GAME_BUDGETS = {
  "td-table": 1_000,
  "td-table-tuned": 1_000,
  "td-mlp": 1_000,
  "es-mlp": 15_000,
  "td-improved": 15_000,
};
const [requestedPreset, ...overrides] = process.argv.slice(4);
const seeds = parseSeeds(process.argv.slice(2));

if (!requestedPreset) {
  for (const row of runPaclab("eval", "random", "greedy", "cautious", "--games", 20_000)) {
    console.log(
      `${row.name}: ${formatWithInterval(row)}, ${Math.round(row.mean_ticks)} ticks (${row.games} games)`,
    );
  }
}
for (const preset of requestedPreset ? [requestedPreset] : Object.keys(GAME_BUDGETS)) {
  const settings = {
    ...(preset in GAME_BUDGETS && { games: GAME_BUDGETS[preset] }),
    ...Object.fromEntries(overrides.map((override) => override.split("="))),
  };
  const runs = seeds.map((seed) => trainOnCommandLine({ preset, seed, ...settings }));
  const rows = runPaclab("eval", ...runs.map((run) => run.path));
  const sortedMeans = rows.map((row) => Math.round(row.mean)).sort((a, b) => a - b);
  console.log(
    `${preset} after ${runs[0].games} games: median ${computeMedian(sortedMeans)}, from ${sortedMeans[0]} to ${sortedMeans.at(-1)}`,
  );
  console.log(
    `  by seed, on ${rows[0].games} fresh games: ${rows.map(formatWithInterval).join(", ")}`,
  );
}
