import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clickButton, projectRoot, runPaclab, trainOnCommandLine } from "./harness.js";
import {
  captureCanvas,
  downloadExport,
  downloadFile,
  getText,
  openPage,
  trainToCompletion,
  waitForText,
} from "./page-helpers.js";

const formatMeanPrefix = ({ mean }) => `${Math.round(mean).toLocaleString("en")} ± `;

test("selected features are used in training, with a bar each and a surface for any pair", async (t) => {
  const page = await openPage(t, "preset=td-mlp&games=20&seed=4");
  assert.ok(await page.$("#reasons[hidden]"));
  await clickButton(page, "Settings");
  await page.click(".ticks summary");
  for (const name of ["escape_margin", "threat", "turns_back"]) {
    await page.click(`.ticks [value="${name}"]`);
  }
  assert.equal(await getText(page, ".ticks summary"), "Features: 3 of 20 ticked");
  await clickButton(page, "Apply");
  await trainToCompletion(page);
  const features = ["pill_distance", "threat", "turns_back"];
  assert.equal(
    (await downloadFile(page)).text,
    trainOnCommandLine({ preset: "td-mlp", games: 20, seed: 4, features }).controller,
  );

  await clickButton(page, "Step");
  await waitForText(page, "#reasons h3", "It beats");
  assert.deepEqual(
    await page.$$eval("#reasons span", (elements) => elements.map((span) => span.textContent)),
    ["Distance to a pill", "Threat", "Turns back"],
  );
  const getSelectedFeatures = () =>
    page.$$eval(".lane select", (menus) => menus.map((menu) => menu.value));
  const surface = await captureCanvas(page, "[data-surface]");
  await page.select('[aria-label="Feature across"]', "turns_back");
  assert.notEqual(await captureCanvas(page, "[data-surface]"), surface);
  assert.deepEqual(await getSelectedFeatures(), ["turns_back", "threat"]);
  await page.select('[aria-label="Feature across"]', "threat");
  await captureCanvas(page, "[data-surface]");
  assert.deepEqual(await getSelectedFeatures(), ["threat", "turns_back"]);
});

test("the gallery evaluates a controller on four mazes, and plays it in the selected one", async (t) => {
  const page = await openPage(t);
  await clickButton(page, "Gallery");
  const rowSelector = '[data-exhibit="es-mlp"]';
  await waitForText(page, `${rowSelector} .own`, "±");
  assert.equal((await page.$$("#gallery li")).length, runPaclab("presets").length);
  assert.match(await getText(page, rowSelector), /Pretrained on 15,000 games/);
  await page.click(`${rowSelector} .test`);
  const scores = runPaclab("eval", "pretrained:es-mlp", "--four-mazes");
  for (const [index, score] of scores.entries()) {
    await waitForText(
      page,
      `${rowSelector} .mazes button:nth-child(${index + 1})`,
      formatMeanPrefix(score),
    );
  }

  await page.click(`${rowSelector} .mazes button:nth-child(3)`);
  await waitForText(page, '[data-lane="opened"] .score', formatMeanPrefix(scores[2]));
  assert.match(await getText(page, '[data-lane="opened"] h3'), /^Pretrained/);
  const bundledFile = JSON.parse(
    readFileSync(join(projectRoot, "www/gallery/es-mlp.json"), "utf8"),
  );
  const downloadedFile = JSON.parse((await downloadFile(page)).text);
  assert.deepEqual(
    [downloadedFile.approximator, downloadedFile.game.maze],
    [bundledFile.approximator, "ms-pacman-3"],
  );
});

test("the open-question figure defaults to the effects axis, and other experiments to games", async (t) => {
  const page = await openPage(t, "figure=open-question");
  assert.equal(await page.$eval("#axis", (menu) => menu.value), "effects");
  assert.match((await downloadExport(page, "Figure as SVG")).text, /Lookahead × /);
  const effects = await captureCanvas(page, "#curves");
  await page.select("#axis", "games");
  assert.notEqual(await captureCanvas(page, "#curves"), effects);
  await page.select("#axis", "effects");
  await page.evaluate(() => (location.hash = "preset=td-mlp"));
  await waitForText(page, "#status", "TD network");
  assert.equal(await page.$eval("#axis", (menu) => menu.value), "games");
});
