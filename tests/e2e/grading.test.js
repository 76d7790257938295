// Grading of submissions in the layouts that learning management systems export.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { train } from "../../pkg/paclab.js";
import {
  clickButton,
  loadLibrary,
  paclabPath,
  projectRoot,
  tempDirectory,
  waitForState,
} from "./harness.js";
import {
  downloadFile,
  dropFile,
  dropPaths,
  fillField,
  getTableCells,
  getText,
  openClassroomDialog,
  openPage,
  waitForSave,
  waitForText,
} from "./page-helpers.js";

await loadLibrary();
const readPretrained = (preset) =>
  readFileSync(join(projectRoot, `www/gallery/${preset}.json`), "utf8");
const waitForGrading = async (page, summary) => {
  await waitForText(page, "#homework-status", summary);
  await page.waitForSelector('#homework-status[data-done="true"]');
};

test("100 submissions give the same leaderboard as a zip or a directory, in page and CLI", async (t) => {
  const files = { "__MACOSX/._a.json": Buffer.from([0]) };
  for (let seed = 0; seed < 100; seed++) {
    const student = `Student ${seed} Grün_${seed + 100}_assignsubmission_file`;
    files[`${student}/README.md`] = Buffer.from("# Mine");
    const { controller } = train({ preset: "td-mlp", seed, games: 5 });
    if (seed > 0) files[`${student}/out/controller.json`] = Buffer.from(controller);
  }
  const [directory, zip] = [join(tempDirectory, "moodle"), join(tempDirectory, "moodle.zip")];
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), bytes);
  }
  writeFileSync(zip, zipSync(files));
  const [expected, fromZip] = [directory, zip].map((source) => {
    const options = ["--leaderboard", "--seed", "77", "--games", "20", "--csv", `${source}.csv`];
    spawnSync(paclabPath, ["eval", source, ...options]);
    return readFileSync(`${source}.csv`, "utf8");
  });
  assert.equal(fromZip, expected);
  assert.equal(
    new Set(expected.match(/^\d*,Student \d+ Grün/gm).map((cells) => cells.split(",")[1])).size,
    100,
  );

  const page = await openPage(t);
  await openClassroomDialog(page, "homework");
  await fillField(page, "#exam-seed", "77");
  await fillField(page, "#exam-games", "20");
  for (const addSubmissions of [
    () => dropPaths(page, zip),
    () => dropPaths(page, directory),
    async () => (await page.$("#homework-files")).uploadFile(zip),
    async () => (await page.$("#homework-directory")).uploadFile(directory),
  ]) {
    await addSubmissions();
    await waitForGrading(
      page,
      "99 files ranked on 20 games each, seed 77; 0 flagged as copies; 1 could",
    );
    assert.equal((await downloadFile(page, "Leaderboard as CSV")).text, expected);
    await clickButton(page, "Clear");
    await page.waitForSelector("#leaderboard[hidden]");
  }
});

test("grading results persist across a reload, and rows can be replaced and removed", async (t) => {
  const page = await openPage(t);
  await openClassroomDialog(page, "homework");
  const studentController = train({ preset: "td-mlp", seed: 8, games: 5 }).controller;
  for (const [name, contents] of [
    ["ann.json", studentController],
    ["ann.json", studentController],
    ["bo.json", readPretrained("es-mlp")],
    ["cy.json", "{"],
  ]) {
    await dropFile(page, name, contents);
    await waitForText(page, "#leaderboard", name);
  }
  await clickButton(page, "Remove cy.json");
  await waitForGrading(page, "1 flagged as copies; 0 could not play");
  const [rows, status] = [
    await getTableCells(page, "#leaderboard"),
    await getText(page, "#homework-status"),
  ];
  assert.deepEqual(
    rows.map((row) => [row[0], row[4]]),
    [
      ["1", "⚑ same weights as the gallery's es-mlp"],
      ["2", ""],
    ],
  );

  await waitForSave(page);
  await page.reload();
  await waitForState(page, "idle");
  await openClassroomDialog(page, "homework");
  await waitForGrading(page, status);
  assert.deepEqual(await getTableCells(page, "#leaderboard"), rows);
  await dropFile(page, "bo.json", readPretrained("td-mlp"));
  await waitForText(page, "#homework-notice", "A different file has replaced bo.json");
  assert.equal((await getTableCells(page, "#leaderboard")).length, 2);
});

test("the grading environment is selected in its dialog, and does not change the experiment", async (t) => {
  const page = await openPage(t, "preset=rationality");
  await openClassroomDialog(page, "homework");
  await dropFile(page, "ann.json", readPretrained("td-mlp"));
  await waitForText(page, "#homework-advice", "choose their game under Game");
  await page.select("#marking-task", "ms-pacman");
  await waitForGrading(page, "1 file ranked");
  assert.equal(await page.$eval("#game", (menu) => menu.value), "one-ghost");
});

test("a text file with a controller link opens, and so does a settings file", async (t) => {
  const page = await openPage(t);
  const link = new URLSearchParams({ controller: readPretrained("es-mlp") });
  await dropFile(page, "mine.txt", `https://example.org/#${link}\r\n`);
  await waitForText(page, '[data-lane="opened"] .note', "pretrained es-mlp");
  await dropFile(page, "settings.json", '{ "preset": "td-mlp", "games": 7 }');
  await waitForText(page, "#status", "TD network will play 7 games");
});
