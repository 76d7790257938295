import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Controller, Game, train } from "../../pkg/paclab.js";
import {
  loadLibrary,
  projectRoot,
  runPaclab,
  tempDirectory,
  trainOnCommandLine,
} from "./harness.js";

const { memory } = await loadLibrary();

test("a new game has the reference initial state", () => {
  const game = new Game({ seed: 1 });
  assert.deepEqual(game.state(), {
    tick: 0,
    score: 0,
    lives: 3,
    level: 1,
    over: false,
    ending: null,
    pacman: { x: 54, y: 92 },
    ghosts: [0, 10, 20, 30].map((wait) => ({ x: 54, y: 44, edible: 0, wait })),
  });
  assert.deepEqual(game.moves(), [
    { move: "right", x: 55, y: 92, features: [107, 5] },
    { move: "left", x: 53, y: 92, features: [107, 5] },
  ]);
});

test("moves() returns the requested features in the requested order", () => {
  const game = new Game({ seed: 1 });
  game.step("left");
  assert.deepEqual(
    game.moves(["Turns_Back", "pill_distance"]).map(({ move, features }) => [move, ...features]),
    [
      ["right", 1, 6],
      ["left", 0, 4],
    ],
  );
  assert.throws(() => game.moves(["pray"]), /did you mean "prey"/);
  assert.throws(() => game.moves("prey"), /must be an array/);
});

for (const settings of [
  { preset: "td-table", seed: 3, games: 300 },
  { preset: "td-table-tuned", games: 300, maze: "ms-pacman-3" },
  { preset: "td-mlp", seed: 4294967295, games: 300 },
  { preset: "es-mlp", seed: 0, games: 1500 },
  { preset: "darwinian", games: 400, handover: 40, crossover: 0.5, lookahead: "simulated" },
  { preset: "es-table", games: 300, interpolation: "none" },
  { preset: "rationality", seed: 5, own_games: ["1.0.l7u6"] },
  { preset: "rationality-improved", seed: 2 },
  { preset: "one-ghost-es", games: 310, handover: 10, maze: "ms-pacman-3" },
  { preset: "one-ghost-td", games: 100 },
  { preset: "champion", seed: 6, games: 200 },
  { preset: "champion", games: 100, hidden: 9, features: ["ghost_distance", "lure", "feast"] },
  { preset: "cross-entropy", games: 60, offspring: 20, elite_fraction: 0.25, extra_variance: 0.1 },
  { preset: "td-champion", games: 30, maze: "ms-pacman-4" },
  { preset: "td-improved", games: 100, lambda: 0.7, epsilon: 0.1 },
  { preset: "car-mlp", games: 300, goal_velocity: "free" },
  {
    preset: "td-mlp",
    games: 100,
    hidden: 20,
    output: "linear",
    alpha: 0.001,
    gamma: 0.9,
    reward_score: 0.01,
  },
  { preset: "td-table", games: 100, layers: [50, 7], layer_update: "shared", maze: "pacman" },
]) {
  test(`wasm and native training are bit-identical: ${JSON.stringify(settings)}`, () => {
    const { controller, games, ticks, fingerprint } = trainOnCommandLine(settings);
    assert.deepEqual(train(settings), { controller, games, ticks, fingerprint });
  });
}

test("the one-ghost game has 14 inputs, and its controllers reject other games", () => {
  const game = new Game({ seed: 8, game: "one-ghost" });
  const features = [0, 1, 1, 0, 0, 1, 1, 1, -5, 0, 0, 0, 1, 1];
  assert.deepEqual(game.moves().slice(0, 2), [
    { move: "up", x: 52, y: 92, features },
    { move: "right", x: 56, y: 92, features },
  ]);
  assert.deepEqual(game.state().ghosts, [{ x: 52, y: 44, edible: 0, wait: 0 }]);

  const { controller: text, path } = trainOnCommandLine({ preset: "rationality" });
  const controller = Controller.fromJson(text);
  assert.throws(() => controller.choose(new Game()), /game: "one-ghost"/);
  assert.throws(() => new Game({ game: "mountain-car" }), /must be ms-pacman or one-ghost/);
  while (!game.state().over) game.step(controller.choose(game));
  const [{ max, mean }] = runPaclab("eval", path, "--seed", 8, "--games", 2);
  assert.ok([max, 2 * mean - max].includes(game.state().score));
  assert.deepEqual([controller.game, game.state().lives], ["one-ghost", 0]);
});

test("a controller scores the same in the library as in the CLI", () => {
  const { controller: text, path } = trainOnCommandLine({ preset: "es-mlp", games: 1500 });
  const [controller, game] = [Controller.fromJson(text), new Game({ seed: 8 })];
  while (!game.state().over) game.step(controller.choose(game));
  // With two games, the maximum and the mean determine both scores.
  const [{ max, mean }] = runPaclab("eval", path, "--seed", 8, "--games", 2);
  assert.ok([max, 2 * mean - max].includes(game.state().score));
  assert.equal(controller.toJson(), text);
  assert.deepEqual([game.state().ending, game.moves()], ["no-lives-left", []]);
  assert.throws(() => game.step("up"), /the game is over/);
});

test("invalid input throws a descriptive error, and the library remains usable", () => {
  const game = new Game();
  for (const [invalidCall, expectedError] of [
    [() => new Game({ sead: 1 }), /did you mean "seed"/],
    [() => new Game({ seed: 2 ** 32 }), /seed: must be a whole number/],
    [() => new Game(7), /options must be a plain object/],
    [() => game.step("north"), /unknown move "north"; choose from up, right, down, left/],
    [() => game.step(undefined), /a move must be a string/],
    [() => Controller.fromJson({}), /must be a string/],
    [() => Controller.fromJson("{}"), /not a PacLab controller/],
    [() => train({ preset: "td-mlp", reward: () => 1 }), /reward: must be .* not a function/],
    [() => train({ preset: "td-mlp", reward_pill: () => 1 }), /reward_pill: must be/],
    [() => new Game({ seed: 1n }), /seed: must be .* not a bigint/],
    [() => new Game(new Map([["seed", 1]])), /options must be a plain object/],
    [() => train(), /preset: missing/],
    [() => train({ preset: "td-mlp", games: NaN }), /games: must be a whole number/],
    [() => train({ preset: "td-mlp", alpha: 10, output: "linear" }), /diverged/],
  ]) {
    assert.throws(invalidCall, expectedError);
  }
  game.step("left");
  assert.deepEqual(game.state().pacman, { x: 53, y: 92 });
});

test("Python's json and csv modules parse the exports unmodified", () => {
  const [jsonPath, csvPath] = [join(tempDirectory, "c.json"), join(tempDirectory, "c.csv")];
  runPaclab("train", "es-mlp", "--games", 300, "--out", jsonPath, "--curve", csvPath);
  const script = `
import csv, json, struct, sys
weights = json.load(open(sys.argv[1]))["approximator"]["mlp"]["weights"]
exact = all(struct.unpack("f", struct.pack("f", w))[0] == w for w in weights)
rows = [{key: float(cell) for key, cell in row.items()} for row in csv.DictReader(open(sys.argv[2]))]
print(len(weights), exact, [row["games"] for row in rows])`;
  const output = execFileSync(process.env.PYTHON ?? "python3", ["-c", script, jsonPath, csvPath]);
  assert.equal(String(output).trim(), "25 True [150.0, 300.0]");
});

test("memory stays bounded over 100 custom mazes", () => {
  const arcadeRows = readFileSync(
    join(projectRoot, "src/core/maze/layouts/ms-pacman-1.txt"),
    "utf8",
  );
  const initialBytes = memory.buffer.byteLength;
  for (let index = 0; index < 100; index++) {
    let pillIndex = 0;
    const maze = arcadeRows.replaceAll(".", () => (pillIndex++ === index ? "_" : "."));
    const game = new Game({ maze });
    game.step("left");
    game.free();
  }
  const growthMegabytes = (memory.buffer.byteLength - initialBytes) / 2 ** 20;
  assert.ok(growthMegabytes < 40, `${growthMegabytes} MB`);
});

test("init accepts the wasm module's bytes", () => {
  const script = `import init, { Game } from "./pkg/paclab.js";
    await init({ module_or_path: fs.readFileSync("pkg/paclab_bg.wasm") });
    console.log(String(new Game().state().lives));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: projectRoot,
  });
  assert.equal(String(output).trim(), "3");
});
