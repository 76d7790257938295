// Homework submissions for the tests and the benchmark: 90 controllers trained with the papers'
// presets, and 10 invalid files.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { train } from "../../pkg/paclab.js";
import { loadLibrary, projectRoot, tempDirectory } from "./harness.js";

const PRESETS = ["td-table", "td-mlp", "es-mlp", "darwinian", "lamarckian"];

/** Returns the name, the contents and a substring of the expected error of each invalid file. */
function createInvalidFiles(validJson) {
  const editJson = (overrides) => JSON.stringify({ ...JSON.parse(validJson), ...overrides });
  const createNetworkFields = (weights) => ({
    approximator: { mlp: { hidden: 6, output: "tanh", weights } },
  });
  return [
    ["empty.json", "", "the file is empty"],
    ["cut.json", validJson.slice(0, 400), "cut short"],
    ["essay.pdf", Buffer.from([0x25, 0x50, 0x44, 0x46, 0xff, 0x00, 0x9c]), "it is a .pdf file"],
    ["<b>foreign.json", '{"name": "left-pad"}', "not a PacLab controller"],
    ["newer.json", editJson({ version: 2 }), "newer PacLab"],
    [
      "short.json",
      editJson(createNetworkFields([1, 2, 3])),
      "this shape has 25, but the file has 3",
    ],
    ["nan.json", editJson(createNetworkFields(Array(25).fill(NaN))), "must be a number from"],
    ["typo.json", validJson.replace('"pill_distance"', '"pill_distanse"'), "did you mean"],
    [
      "car.json",
      readFileSync(join(projectRoot, "www/gallery/car-es.json")),
      "it plays mountain-car",
    ],
    ["huge.json", " ".repeat(17 << 20), "over 16 MB"],
  ];
}

/** @param {number} gameCount Training games per controller. */
export async function writeSubmissions(gameCount) {
  await loadLibrary();
  const directory = mkdtempSync(join(tempDirectory, "class-"));
  const trainController = (seed) =>
    train({ preset: PRESETS[seed % 5], seed: seed, games: gameCount }).controller;
  const validFiles = Array.from({ length: 89 }, (_, index) => [
    `student-${index}.json`,
    trainController(index),
  ]);
  validFiles.push([
    "=copy.json",
    validFiles[2][1].replace(/"name": ".*"/, '"name": "Mine", "score": 99999'),
  ]);
  const invalidFiles = createInvalidFiles(validFiles[2][1]);
  const paths = [...invalidFiles, ...validFiles].map(([name, contents]) => {
    writeFileSync(join(directory, name), contents);
    return join(directory, name);
  });
  return { directory, paths, invalidFiles };
}
