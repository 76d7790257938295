// Benchmarks the same single-threaded workload through the command line, the library and the page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Controller, Game, train } from "../../pkg/paclab.js";
import { projectRoot, runPaclab, trainOnCommandLine } from "../../tests/e2e/harness.js";
import { timePage, withPage } from "../page.js";
import { timeUpdate } from "./neataptic.js";
import { HELD_OUT, measureInterleaved, measureSeconds, startTable } from "./timing.js";

/** Large enough that the evaluation episodes of the page's curve are a small part of its time. */
const LONG_RUN_GAME_COUNT = 120_000;

/** Returns functions that measure training time in seconds: CLI, library and page. */
function createTrainingTimers(site, settings) {
  return [
    () => trainOnCommandLine({ ...settings, threads: 1 }).seconds,
    () => measureSeconds(() => train(settings)),
    async () => (await timePage(site, settings, { workers: 1 })).totalSeconds,
  ];
}

/** @param {import("../page.js").Site} site */
export async function benchmarkTraining(site) {
  const printRow = startTable("Whole training ticks for each neataptic update.", [
    ...["Preset", "Maze", "neataptic, millions a second", "Command line", "Library", "Page"],
    ...["Wasm to native", "Page to library"],
  ]);
  for (const preset of ["es-mlp", "td-mlp", "td-table"]) {
    for (const maze of ["ms-pacman-1", HELD_OUT.maze]) {
      const shortConfig = { preset, ...HELD_OUT, maze, games: 9_000 };
      const { ticks } = train(shortConfig);
      const [updateSeconds, nativeSeconds, wasmSeconds] = await measureInterleaved([
        timeUpdate,
        ...createTrainingTimers(site, shortConfig).slice(0, 2),
      ]);
      const longTimers =
        maze === HELD_OUT.maze
          ? createTrainingTimers(site, { ...shortConfig, games: LONG_RUN_GAME_COUNT })
          : [];
      const [librarySeconds, pageSeconds] = await measureInterleaved(longTimers.slice(1), 2);
      const pageRelativeSpeed = pageSeconds ? librarySeconds / pageSeconds : "";
      const computeSpeedup = (time) => (updateSeconds * ticks) / time;
      const pageSpeedup = pageRelativeSpeed && computeSpeedup(wasmSeconds) * pageRelativeSpeed;
      printRow(
        preset,
        maze,
        1e-6 / updateSeconds,
        computeSpeedup(nativeSeconds),
        computeSpeedup(wasmSeconds),
        pageSpeedup,
        nativeSeconds / wasmSeconds,
        pageRelativeSpeed,
      );
    }
  }
}

/** Supervised fits are costly, and so are the long games of the presets that decide once a tile. */
function getShortRunGameCount({ epochs, stride, offspring = 0 }) {
  if (epochs) return 20;
  return stride === "tile" ? Math.max(25, offspring) : 600;
}

/** @param {import("../page.js").Site} site */
export async function benchmarkPresets(site) {
  const printRow = startTable("Seconds for a short run, and for ten times its games.", [
    ...["Preset", "Games", "Command line", "× 10", "Library", "× 10", "Page", "× 10"],
    "Ticks grew by",
  ]);
  for (const { name: preset, settings } of runPaclab("presets")) {
    const games = getShortRunGameCount(settings);
    const [smallConfig, largeConfig] = [games, 10 * games].map((games) => ({
      ...{ preset, games, seed: HELD_OUT.seed },
      ...(settings.maze && { maze: HELD_OUT.maze }),
    }));
    const tickRatio = train(largeConfig).ticks / train(smallConfig).ticks;
    const [shortTimers, longTimers] = [smallConfig, largeConfig].map((settings) =>
      createTrainingTimers(site, settings),
    );
    const times = await measureInterleaved(
      shortTimers.flatMap((measure, index) => [measure, longTimers[index]]),
      1,
    );
    printRow(preset, games, ...times, tickRatio);
  }
}

/** Plays `gameCount` games through the library, with one call per tick. */
function playInLibrary(controller, gameCount) {
  for (let seed = 0; seed < gameCount; seed++) {
    const game = new Game({ seed, maze: controller.maze });
    while (!game.state().over) game.step(controller.choose(game));
    game.free();
  }
}

/** Returns the seconds from selecting the file at `path` to its score on all 1,000 games. */
function timeEvaluationInPage(site, path) {
  return withPage(site, "", { workers: 1 }, async (page) => {
    const [fileInput, startTime] = [await page.$("#file"), performance.now()];
    await fileInput.uploadFile(path);
    await page.waitForFunction(
      () => document.querySelector("[data-lane=opened] .basis")?.textContent.startsWith("1,000"),
      { polling: "mutation" },
    );
    return (performance.now() - startTime) / 1000;
  });
}

/** @param {import("../page.js").Site} site */
export async function benchmarkEvaluation(site) {
  const printRow = startTable("Evaluation: games a second, start-up included.", [
    ...["Player", "Games", "Command line", "× 10", "Million ticks a second"],
    ...["Library, a tick at a call", "Page, 1,000 games"],
  ]);
  const getGalleryPath = (preset) => join(projectRoot, `www/gallery/${preset}.json`);
  for (const [name, games] of [
    ["random", 20_000],
    ["es-mlp", 2_000],
    ["champion", 40],
  ]) {
    const isFile = name !== "random";
    const evaluatePolicy = (games) =>
      runPaclab(
        "eval",
        isFile ? getGalleryPath(name) : name,
        "--games",
        games,
        "--seed",
        HELD_OUT.seed,
        "--threads",
        1,
      );
    const gameCounts = [games, 10 * games];
    const [shortSeconds, longSeconds] = await measureInterleaved(
      gameCounts.map((count) => () => measureSeconds(() => evaluatePolicy(count))),
    );
    const ticks = evaluatePolicy(gameCounts[1])[0].mean_ticks * gameCounts[1];
    const wasmRates = ["", ""];
    if (isFile) {
      const controller = Controller.fromJson(readFileSync(getGalleryPath(name), "utf8"));
      wasmRates[0] = games / 10 / measureSeconds(() => playInLibrary(controller, games / 10));
      wasmRates[1] = 1_000 / (await timeEvaluationInPage(site, getGalleryPath(name)));
    }
    printRow(
      name,
      games,
      games / shortSeconds,
      gameCounts[1] / longSeconds,
      ticks / longSeconds / 1e6,
      ...wasmRates,
    );
  }
}
