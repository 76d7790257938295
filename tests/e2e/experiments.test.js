import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  clickButton,
  runPaclab,
  tempDirectory,
  trainOnCommandLine,
  waitForState,
} from "./harness.js";
import {
  captureCanvas,
  downloadExport,
  downloadFile,
  getGameCount,
  getTableCells,
  getText,
  getUrl,
  openFile,
  openPage,
  openPageInNewProfile,
  server,
  trainToCompletion,
  waitForText,
} from "./page-helpers.js";

let experimentCount = 0;

function runOnCommandLine(...args) {
  const directory = join(tempDirectory, `experiment-${experimentCount++}`);
  const report = runPaclab("run", ...args, "--out", directory);
  return {
    report,
    readOutput: (suffix) => readFileSync(join(directory, `experiment${suffix}`), "utf8"),
  };
}

const runPython = (code, path) =>
  execFileSync(process.env.PYTHON ?? "python3", ["-c", `import csv, json, sys\n${code}`, path])
    .toString()
    .trim();

test("a figure starts with one click, and ends with the CLI's verdict", async (t) => {
  const page = await openPage(t, "seed=3");
  await clickButton(page, "Experiments");
  await page.click('#figures [value="figure=burrow-4"]');
  await waitForState(page, "training");
  assert.equal(await getText(page, "#verdict"), "no verdict yet");
  await waitForText(page, "#status", "left");
  const { hash } = await getUrl(page);
  assert.match(hash, /runs=20/);

  // Four runs exercise the same verdict logic as twenty, in a fifth of the time.
  await page.goto(server.url + hash.replace("runs=20", "runs=4"));
  await waitForState(page, "idle");
  await trainToCompletion(page);
  const options = ["--seed", 3, "--runs", 4, "--out", join(tempDirectory, "figure")];
  const [figure] = runPaclab("reproduce", "burrow-4", ...options);
  assert.ok((await getText(page, "#verdict")).startsWith(`${figure.verdict}: `));
  assert.deepEqual(
    await getTableCells(page, "#claims"),
    figure.checks.map((check) => [
      check.claim + check.rule,
      check.paper,
      check.ours,
      check.holds ? "holds" : "fails",
    ]),
  );
  const { text: curves } = await downloadExport(page, "Every curve as CSV");
  assert.equal(curves, readFileSync(join(tempDirectory, "figure/burrow-4.csv"), "utf8"));
});

test("a sweep creates conditions, and its link and its file give the same experiment", async (t) => {
  const page = await openPage(t, "preset=td-mlp&games=150&seed=8");
  await clickButton(page, "Settings");
  await page.locator('#shared [name="runs"]').fill("3");
  await page.type("#sweep-values", "0.2, 0");
  await clickButton(page, "Apply");
  assert.match(await getText(page, "#form-error"), /Choose the setting to sweep/);
  await page.select("#swept", "alpha");
  await clickButton(page, "Apply");
  await trainToCompletion(page);

  const { report, readOutput } = runOnCommandLine(
    ...["td-mlp", "--games", 150, "--seed", 8, "--runs", 3, "--sweep", "alpha=0.2,0"],
  );
  const scores = await getTableCells(page, "#scores");
  assert.deepEqual(
    scores.map(([name, score]) => [name, score.split(" ")[0]]),
    report.conditions.map(({ name, mean }) => [name, Math.round(mean).toLocaleString("en")]),
  );
  assert.equal(scores[1][0], "TD network, alpha 0");
  assert.equal((await getTableCells(page, "#pairs"))[0][2], report.pairs[0].sentence);

  const file = await downloadExport(page, "Experiment as JSON");
  await clickButton(page, "Export");
  const link = await page.$eval("#link", (field) => field.value);
  assert.deepEqual(runOnCommandLine(link).report, report);
  const linkPage = await openPageInNewProfile(t, link.split("#")[1]);
  await trainToCompletion(linkPage);
  assert.equal(
    (await downloadExport(linkPage, "Final scores as CSV")).text,
    readOutput("-scores.csv"),
  );
  const filePage = await openPage(t);
  await openFile(filePage, file.path);
  await filePage.waitForFunction((link) => location.href === link, {}, link);
});

test("each export equals the CLI's, and parses unmodified", async (t) => {
  const link = "name=%3Cb%3EA/B&preset=td-table,es-mlp&runs=3&games=300&es-mlp.name=%3DE,%22";
  const page = await openPage(t, link);
  await trainToCompletion(page);
  assert.equal(await getText(page, "#title"), "<b>A/B");
  const { readOutput } = runOnCommandLine(link);
  const printNamesScript =
    "print(sorted({row['condition'] for row in csv.DictReader(open(sys.argv[1]))}))";
  for (const [button, suffix] of [
    ["Every curve as CSV", ".csv"],
    ["Means and bands as CSV", "-means.csv"],
    ["Final scores as CSV", "-scores.csv"],
  ]) {
    const file = await downloadExport(page, button);
    assert.ok(file.path.endsWith(`paclab-b-A-B${suffix}`));
    assert.equal(file.text, readOutput(suffix));
    assert.equal(runPython(printNamesScript, file.path), `['\\'=E,"', 'TD table']`);
  }
  const json = await downloadExport(page, "Experiment as JSON");
  assert.equal(json.text, readOutput(".json"));
  assert.equal(runPython("print(json.load(open(sys.argv[1]))['runs'])", json.path), "3");

  const svg = await downloadExport(page, "Figure as SVG");
  const labels = await page.evaluate((svg) => {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    return Array.from(parsed.querySelectorAll("text"), (text) => text.textContent.trim());
  }, svg.text);
  for (const label of ["<b>A/B", "TD table", "cautious", "Training games played (log scale)"]) {
    assert.ok(labels.includes(label), label);
  }
  assert.ok(labels.some((line) => line.includes("Bands: its 95% interval")));

  const png = readFileSync((await downloadExport(page, "Figure as PNG")).path);
  const [width, tablePixelCount] = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 200, image.width, image.height - 200);
    return [image.width, new Uint32Array(data.buffer).filter((rgba) => rgba === 0xff5c7f0b).length];
  }, Array.from(png));
  assert.ok(width === 1800 && tablePixelCount > 2000, `${width}, ${tablePixelCount}`);

  const gamesAxisImage = await captureCanvas(page, "#curves");
  await page.select("#axis", "seconds");
  assert.notEqual(await captureCanvas(page, "#curves"), gamesAxisImage);
  assert.match((await downloadExport(page, "Every curve as CSV")).text, /,seconds\n/);
});

test("hover shows a tooltip, a click selects a run, and its checkpoints play side by side", async (t) => {
  const page = await openPage(t, "preset=td-table&runs=4&games=200&seed=11");
  await trainToCompletion(page);
  await clickButton(page, "Step");
  const box = await (await page.$("#curves")).boundingBox();
  let runNumber;
  for (let y = 20; !(runNumber > 1); y += 6) {
    assert.ok(y < box.height, "no other run was found under the pointer");
    await page.mouse.move(box.x + box.width - 63, box.y + y);
    await captureCanvas(page, "#curves");
    runNumber = Number((await getText(page, "#tip")).match(/run (\d)/)?.[1]);
  }
  const tooltip = await getText(page, "#tip");
  await page.mouse.down();
  await page.mouse.up();
  const [, , , , mean] = (await downloadExport(page, "Means and bands as CSV")).text
    .trim()
    .split("\n")
    .at(-1)
    .split(",");
  assert.match(
    tooltip,
    RegExp(`^TD table ${Math.round(mean).toLocaleString("en")} ± .* at 200 games, 4 runs`),
  );
  const trainSelectedRun = (games) =>
    trainOnCommandLine({ preset: "td-table", seed: 10 + runNumber, games });
  assert.equal((await downloadFile(page)).text, trainSelectedRun(200).controller);

  await clickButton(page, "Side by side");
  const surface = await captureCanvas(page, '[data-surface="td-table"]');
  await page.focus("#snapshot");
  for (const key of ["Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal((await downloadFile(page)).text, trainSelectedRun(2).controller);
  assert.notEqual(await captureCanvas(page, '[data-surface="td-table"]'), surface);
  assert.deepEqual(
    await page.$$eval(".player", (elements) => elements.map((name) => name.textContent)),
    [`TD table, run ${runNumber}, after 2 games`, `TD table, run ${runNumber}, after 200 games`],
  );
  const comparisonImage = await captureCanvas(page, ".stage + .stage canvas");
  await clickButton(page, "Step");
  assert.notEqual(await captureCanvas(page, ".stage + .stage canvas"), comparisonImage);
});

test("a pinned result is kept when a learner is warm-started from its controller", async (t) => {
  const page = await openPage(t, "preset=td-mlp&games=150&hidden=3");
  await trainToCompletion(page);
  const source = await downloadFile(page);
  await clickButton(page, "Pin and change");
  await clickButton(page, "Remove");
  await page.select("#add-condition", "es-mlp");
  await clickButton(page, "Start from the watched controller");
  await clickButton(page, "Apply");
  assert.equal(await getGameCount(page), 150);
  await trainToCompletion(page);
  assert.equal(await getGameCount(page), 300);
  const outputPath = join(tempDirectory, "seeded.json");
  runPaclab("train", "es-mlp", "--games", 150, "--from", source.path, "--out", outputPath);
  await page.click('#players input[value="es-mlp"]');
  assert.equal((await downloadFile(page)).text, readFileSync(outputPath, "utf8"));
  assert.match((await getTableCells(page, "#pairs"))[0][2], /One run of each/);
});

test("each additional experiment starts, and mountain car reaches the goal", async (t) => {
  const page = await openPage(t);
  const cardCount = await page.$$eval(
    "#catalogue h3:last-of-type + * button",
    (elements) => elements.length,
  );
  for (let cardNumber = 1; cardNumber <= cardCount; cardNumber++) {
    await clickButton(page, "Experiments");
    const cardSelector = `#catalogue h3:last-of-type + * button:nth-child(${cardNumber})`;
    await page.click(cardSelector);
    await waitForState(page, "training");
    assert.ok((await getText(page, "#title")).startsWith(await getText(page, `${cardSelector} b`)));
    await clickButton(page, "Cancel");
    await waitForState(page, "idle");
    assert.equal(await getGameCount(page), 0);
  }
  assert.equal(cardCount, 5);

  const carPage = await openPage(t, "preset=car-table&games=500");
  await trainToCompletion(carPage);
  assert.equal(
    (await downloadFile(carPage)).text,
    trainOnCommandLine({ preset: "car-table", games: 500 }).controller,
  );
  await waitForText(carPage, "#caption", "At the goal");
});
