import assert from "node:assert/strict";
import { test } from "node:test";
import { clickButton, runPaclab, trainOnCommandLine, waitForState } from "./harness.js";
import {
  captureCanvas,
  downloadExport,
  downloadFile,
  getTableCells,
  getText,
  getUrl,
  openFile,
  openPage,
  trainToCompletion,
  waitForText,
} from "./page-helpers.js";

const waitForStage = (page, stage) => page.waitForSelector(`#stops [value="${stage}"]:checked`);
const isVisible = (page, selector) => page.$eval(selector, (element) => element.checkVisibility());
const getSampleCounts = (page) =>
  page.$$eval("#counts b", (elements) => elements.map((element) => Number(element.textContent)));
const stepGame = (page, stepCount) =>
  page.evaluate((stepCount) => {
    for (let step = 0; step < stepCount; step++) document.querySelector("#step").click();
  }, stepCount);

test("Train advances through the three stages, and gives the CLI's controller", async (context) => {
  const expected = trainOnCommandLine({ preset: "rationality", seed: 7 });
  const page = await openPage(context, "preset=rationality&seed=7");
  await waitForStage(page, "samples");
  await trainToCompletion(page);
  assert.equal((await downloadFile(page)).text, expected.controller);

  await waitForStage(page, "networks");
  assert.equal(await getText(page, "#tour-note"), `${expected.ticks} samples from 10 games`);
  await waitForStage(page, "agent");
  await waitForText(page, ".player", "Rationality after 10 games");
  const [{ mean, game }] = runPaclab("eval", expected.path);
  assert.equal(game, "one-ghost");
  assert.equal(parseInt((await getText(page, ".score")).replace(",", "")), Math.round(mean));
});

test("each stage can be selected, and shows the board's current state", async (context) => {
  const page = await openPage(context, "preset=rationality");
  await clickButton(page, "Freeze");
  await page.click('#stops [value="networks"]');
  assert.match(await getText(page, "#tour-note"), /not trained yet/);
  const untrainedImage = await captureCanvas(page, "#errors");
  await trainToCompletion(page);

  await page.click('#stops [value="samples"]');
  const move = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    return document.querySelector("#caption").dataset.move;
  });
  await stepGame(page, 5);
  const rows = await getTableCells(page, "#samples");
  assert.deepEqual(rows.at(-1).slice(0, 4), [move, "0 1 1 0 0 1 1 1", "−5, 0", "0 0 1 1"]);
  const scores = { wall: "0", food: "1", nothing: "0.5" };
  for (const row of rows) assert.equal(row[5], scores[row[4]]);
  const expectedCounts = ["up", "down", "left", "right"].map(
    (direction) => rows.filter((row) => row[0] === direction).length,
  );
  assert.deepEqual([rows.length, await getSampleCounts(page)], [5, expectedCounts]);

  await page.click('#stops [value="networks"]');
  assert.deepEqual(
    [await isVisible(page, "#errors"), await isVisible(page, "#samples")],
    [true, false],
  );
  assert.notEqual(await captureCanvas(page, "#errors"), untrainedImage);

  await page.click('#stops [value="agent"]');
  assert.equal((await getText(page, "#window")).replace(/\s/g, ""), "01100111");
  const outputs = await page.$$eval("#outputs b", (elements) =>
    elements.map((element) => Number(element.textContent.replace("−", "-"))),
  );
  assert.equal(Number(await getText(page, "#outputs .chosen b")), Math.max(...outputs));
  let before = await captureCanvas(page, "#maze");
  for (const overlay of ["#show-window", "#show-offset", "#show-values"]) {
    await page.click(overlay);
    const after = await captureCanvas(page, "#maze");
    assert.notEqual(after, before, overlay);
    before = after;
  }
});

test("the paper's figures end with the CLI's verdicts, and export their data", async (context) => {
  const page = await openPage(context);
  await clickButton(page, "Experiments");
  await page.click('#catalogue [value="figure=yuan-4"]');
  await waitForState(page, "done");
  assert.equal(await page.$eval("#axis", (menu) => menu.value), "spread");
  const outputDirectory = (await downloadExport(page, "Figure as SVG")).path + "-command";
  const rows = runPaclab("reproduce", "yuan-4", "yuan-5", "--out", outputDirectory);
  const csvLines = (await downloadExport(page, "Spread of scores as CSV")).text.trim().split("\n");
  assert.equal(csvLines.length, 1 + 20 * 200);

  for (const { title, checks, verdict } of rows) {
    await page.click(`#chips [title="${title}"]`);
    await waitForText(page, "#title", title);
    await waitForText(page, "#verdict", verdict);
    const measuredResults = (await getTableCells(page, "#claims")).map((row) => row[2]);
    assert.deepEqual(
      measuredResults,
      checks.map((check) => check.ours),
    );
  }
  assert.match((await downloadExport(page, "Figure as SVG")).text, /ghost[^]*over 20 runs/);
});

test("a one-ghost controller is evaluated, but excluded from another environment's chart", async (context) => {
  const { path } = trainOnCommandLine({ preset: "rationality-improved", games: 20 });
  const page = await openPage(context);
  await openFile(page, path);
  await waitForText(page, '[data-lane="opened"] .basis', "1,000 fresh games");
  assert.match(await getText(page, '[data-lane="opened"] .note'), /with one ghost/);
  assert.doesNotMatch((await downloadExport(page, "Figure as SVG")).text, /opened/);

  await page.select("#game", "one-ghost");
  await waitForText(page, "#status", "Rationality will play 10 games");
  const svg = (await downloadExport(page, "Figure as SVG")).text;
  assert.match(svg, /opened/);
  assert.doesNotMatch(svg, /cautious/);
});

test("replacing a learner with one for another environment resets the maze and budget", async (context) => {
  const page = await openPage(context, "preset=es-mlp&seed=3");
  await clickButton(page, "Settings");
  await clickButton(page, "Remove");
  await page.select("#add-condition", "rationality");
  await clickButton(page, "Apply");
  assert.equal((await getUrl(page)).hash, "#preset=rationality&seed=3&games=10");
});
