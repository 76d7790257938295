import assert from "node:assert/strict";
import { test } from "node:test";
import { clickButton, trainOnCommandLine } from "./harness.js";
import {
  captureCanvas,
  downloadFile,
  getFingerprints,
  getTableCells,
  getText,
  openPage,
  startThrottledTraining,
  trainToCompletion,
  waitForText,
} from "./page-helpers.js";

const parseNumber = (displayedText) => Number(displayedText.replaceAll("−", "-"));

function assertNear(actual, expected, absoluteTolerance) {
  assert.ok(
    Math.abs(actual - expected) <= 1e-3 * Math.abs(expected) + absoluteTolerance,
    `expected ${expected} within 0.1% + ${absoluteTolerance}, got ${actual}`,
  );
}

async function openMicroscope(context, link, tab) {
  const page = await openPage(context, link);
  await trainToCompletion(page);
  await clickButton(page, "Microscope");
  await page.locator(`#slides [value="${tab}"]`).click();
  return page;
}

async function downloadWeights(page) {
  const { approximator } = JSON.parse((await downloadFile(page, "Download these weights")).text);
  return Object.values(approximator)[0].weights;
}

/** Returns the index in the file of the weight called `name`, using only docs/formats.md. */
function getWeightIndex(name) {
  const [, gridSize, column, row] = name.match(/(\d+)×\d+: column (\d+), row (\d+)/) ?? [];
  if (gridSize)
    return { 32: 0, 19: 1024, 11: 1385, 6: 1506 }[gridSize] + (row - 1) * gridSize + (column - 1);
  const offset = ["Escape", "Distance", "bias", "output"].findIndex((word) => name.includes(word));
  return name.startsWith("Output") ? 24 : 4 * (name.match(/\d/)[0] - 1) + offset;
}

for (const learner of ["td-table", "td-mlp&gamma=0.5&reward_tick=0.1&reward_death=-1"]) {
  test(`the displayed update matches the weight changes of ${learner}`, async (context) => {
    const page = await openMicroscope(context, `preset=${learner}&games=5`, "update");
    const preset = learner.split("&")[0];
    const overrides = Object.fromEntries(new URLSearchParams(learner.replace(preset, "")));
    const trained = JSON.parse(trainOnCommandLine({ preset, games: 5, ...overrides }).controller);
    assert.deepEqual(await downloadWeights(page), Object.values(trained.approximator)[0].weights);

    for (const buttonName of ["Next pill", "Next death", "Next step"]) {
      await clickButton(page, buttonName);
      const readTerm = async (name) =>
        parseNumber(await getText(page, `#equation [data-term="${name}"] b`));
      const names = ["reward", "gamma", "next", "target", "value", "alpha", "error", "asked"];
      const [reward, gamma, next, target, value, alpha, error, requestedValue] = await Promise.all(
        names.map(readTerm),
      );
      const updatedValue = parseNumber(await getText(page, "#outcome b"));
      const roundingTolerance = 1e-4 * (Math.abs(value) + Math.abs(next) + 1);
      assertNear(reward + gamma * next, target, roundingTolerance);
      assertNear(target - value, error, roundingTolerance);
      assertNear(value + alpha * error, requestedValue, roundingTolerance);
      assert.equal(next === 0, buttonName === "Next death");

      const [rows, before] = [await getTableCells(page, "#moved"), await downloadWeights(page)];
      await clickButton(page, "Next step");
      const after = await downloadWeights(page);
      const weightIndices = rows.map(([name]) => getWeightIndex(name));
      assert.ok(before.some((oldWeight, i) => oldWeight !== after[i]));
      assert.ok(
        before.every((oldWeight, i) => oldWeight === after[i] || weightIndices.includes(i)),
      );
      rows.forEach((row, index) => {
        const [oldWeight, learningRate, rowError, gradient, change, newWeight] = row
          .slice(1)
          .map(parseNumber);
        const [from, to] = [before[weightIndices[index]], after[weightIndices[index]]];
        assertNear(oldWeight, from, 0);
        assertNear(newWeight, to, 0);
        assertNear(change, to - from, 0);
        assertNear(
          learningRate * rowError * gradient,
          to - from,
          1e-3 * Math.abs(change) + 2e-7 * Math.abs(from),
        );
        assert.equal(learningRate, preset === "td-table" ? alpha / 4 : alpha);
      });
      if (preset !== "td-table") continue;
      // A table's value is the mean over its layers of each point times its interpolation weight.
      const computeTableValue = (weights) =>
        rows.reduce((sum, row, i) => sum + weights[weightIndices[i]] * parseNumber(row[4]), 0) / 4;
      assertNear(computeTableValue(before), value, roundingTolerance);
      assertNear(computeTableValue(after), updatedValue, roundingTolerance);
    }
  });
}

test("hovering over a move highlights it in the table, the maze and the surface", async (context) => {
  const page = await openMicroscope(context, "preset=es-mlp&games=300", "decision");
  await clickButton(page, "Next junction");
  const getHighlightedNames = () =>
    page.$$eval("#microscope :is(th, span).focused", (elements) =>
      elements.map((element) => element.textContent),
    );
  const names = await page.$$eval("#marks span", (elements) =>
    elements.map((element) => element.textContent),
  );
  const [values] = await getTableCells(page, "#moves");
  const bestMove =
    names[
      values
        .slice(1)
        .map(parseNumber)
        .indexOf(Math.max(...values.slice(1).map(parseNumber)))
    ];
  assert.ok(names.length > 2 && (await getText(page, "#why")).startsWith(`“${bestMove}”`));

  const [unhighlightedImage, otherMoveIndex] = [
    await captureCanvas(page, "#scope-board"),
    names.findIndex((name) => name !== bestMove),
  ];
  await page.hover(`#moves td[data-move="${otherMoveIndex}"]`);
  assert.deepEqual(await getHighlightedNames(), [names[otherMoveIndex], names[otherMoveIndex]]);
  assert.notEqual(await captureCanvas(page, "#scope-board"), unhighlightedImage);
  await waitForText(page, "#anatomy h3", `the move ${names[otherMoveIndex]}`);

  const { x, y, width, height } = await (await page.$("#scope-board")).boundingBox();
  const hoveredMoves = new Set();
  for (let step = 0; step < 400 && hoveredMoves.size < names.length; step++) {
    await page.mouse.move(
      x + (((step % 20) + 0.5) * width) / 20,
      y + (Math.floor(step / 20) + 0.5) * (height / 20),
    );
    (await getHighlightedNames()).slice(1).forEach((name) => hoveredMoves.add(name));
  }
  assert.deepEqual([...hoveredMoves].sort(), names.toSorted());
});

test("a generation shows ranking, selection and reproduction, and each individual plays", async (context) => {
  const page = await openMicroscope(context, "preset=lamarckian&games=300", "generation");
  await page.locator('#stages [value="2"]').click();
  const getCardLabels = () =>
    page.$$eval("#brood button", (elements) => elements.map((card) => card.ariaLabel));
  const fitness = (await getCardLabels()).map((card) =>
    Number(card.split(" ")[2].replace(/\D/g, "")),
  );
  assert.deepEqual(
    fitness,
    fitness.toSorted((a, b) => b - a),
  );
  assert.equal(
    (await getCardLabels()).findIndex((card) => card.endsWith("culled")),
    15,
  );
  assert.ok(
    (await getTableCells(page, "#moved")).every(
      ([, , learned, inherited]) => learned === inherited,
    ),
  );

  await page.click('#stages [value="3"]');
  await page.locator("#brood button:last-child").click();
  await waitForText(page, "#scope-title", "no. 30 of generation 4");
  await page.waitForFunction(() =>
    /step \d\d/.test(document.querySelector("#microscope .player").textContent),
  );
  await clickButton(page, "Next generation");
  await waitForText(page, "#scope-title", "no. 1 of generation 4");
});

test("the microscope pauses a run, and does not change its result", async (context) => {
  const page = await openPage(context, "preset=td-mlp&games=6000");
  await startThrottledTraining(page, 1);
  await page.keyboard.press("m");
  await page.locator('#slides [value="update"]').click();
  const gameCount = await page.$eval("#progress", (bar) => Number(bar.dataset.games));
  await waitForText(
    page,
    "#microscope .player",
    `Training game ${(gameCount + 1).toLocaleString("en")}, update 1 of`,
  );
  await page.keyboard.press("k");
  await waitForText(page, "#story", "was caught");
  await page.keyboard.press("m");
  await page.select("#pace", "0");
  await trainToCompletion(page);
  assert.deepEqual(await getFingerprints(page), [
    trainOnCommandLine({ preset: "td-mlp", games: 6000 }).fingerprint,
  ]);
});
