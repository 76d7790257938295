import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { projectRoot, runPaclab, tempDirectory } from "./harness.js";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const ajv = new Ajv({ validateFormats: false });
const [validateController, validateExperiment, validateSettings] = [
  "controller",
  "experiment",
  "settings",
].map((name) => ajv.compile(readJson(projectRoot, `www/schemas/${name}.json`)));
const readFixture = (name) => readJson(projectRoot, `tests/fixtures/version-1-${name}.json`);

test("the published schemas match the current types", () => {
  for (const name of ["controller", "experiment", "settings"]) {
    assert.deepEqual(readJson(projectRoot, `www/schemas/${name}.json`), runPaclab("schema", name));
  }
});

test("the schemas accept PacLab's output and every fixture", () => {
  runPaclab(
    "run",
    "preset=td-table,td-mlp&games=25&lives=1&ghosts=3&features=ghost_distance,pill_distance",
    "--out",
    tempDirectory,
  );
  const gallery = readdirSync(join(projectRoot, "www/gallery")).map((name) =>
    readJson(projectRoot, "www/gallery", name),
  );
  const fixtures = ["network", "linear", "table", "ensemble", "own-game"].map(readFixture);
  const defaults = runPaclab("presets").map((preset) => preset.settings);
  for (const [validate, files] of [
    [
      validateController,
      [...gallery, ...fixtures, { ...fixtures[0], score: 9, $schema: "controller.json" }],
    ],
    [
      validateExperiment,
      [
        readJson(tempDirectory, "experiment.json"),
        { ...readFixture("experiment"), sweep: { alpha: [1, 2] } },
      ],
    ],
    [validateSettings, [...defaults, readFixture("settings")]],
  ]) {
    for (const file of files) assert.ok(validate(file), ajv.errorsText(validate.errors));
  }
});

test("the schemas reject the files that PacLab rejects", () => {
  const network = readFixture("network");
  for (const [validate, file] of [
    [validateController, { ...network, version: 2 }],
    [validateController, { ...network, approximator: { mlp: { hidden: 6, output: "tanh" } } }],
    [validateController, { ...network, game: { ...network.game, rules: { lives: 99 } } }],
    [validateController, readFixture("experiment")],
    [
      validateExperiment,
      { ...readFixture("experiment"), conditions: [{ preset: "td-mlp", seed: 2 }] },
    ],
    [validateExperiment, { ...readFixture("experiment"), runs: 0 }],
    [validateSettings, { preset: "td-mlp", aplha: 1 }],
    [validateSettings, { preset: "td-table", layers: [129] }],
  ]) {
    assert.ok(!validate(file), JSON.stringify(file).slice(0, 200));
  }
});
