// Homework grading, custom mazes and rules, and controllers in links.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Controller, Game } from "../../pkg/paclab.js";
import { writeSubmissions } from "./submissions.js";
import {
  clickButton,
  loadLibrary,
  paclabPath,
  projectRoot,
  runPaclab,
  tempDirectory,
  trainOnCommandLine,
} from "./harness.js";
import {
  downloadFile,
  dropFile,
  fillField,
  getFingerprints,
  getTableCells,
  getText,
  getUrl,
  openClassroomDialog,
  openPage,
  openPageInNewProfile,
  trainToCompletion,
  waitForText,
} from "./page-helpers.js";

const SMALL_MAZE = ["#########", "#o.....G#", "#.##.##.#", "#...P...#", "#########"];

test("100 files are ranked as by the CLI, and each invalid file shows its error", async (context) => {
  const { directory, paths, invalidFiles } = await writeSubmissions(150);
  const page = await openPage(context);
  await (await page.$("#file")).uploadFile(...paths);
  await fillField(page, "#exam-seed", "4242");
  await clickButton(page, "Change the game");
  await fillField(page, "#lives", "2");
  await clickButton(page, "Use this game");
  await waitForText(page, "#exam-game", "changed rules (2 lives)");
  await page.waitForSelector('#homework-status[data-done="true"]', { timeout: 120_000 });
  assert.match(
    await getText(page, "#homework-status"),
    /^90 files ranked on 200 games each, seed 4242;.* 10 could not play/,
  );

  const rows = await getTableCells(page, "#leaderboard");
  assert.equal(rows.length, 100);
  invalidFiles.forEach(([name, , expectedError], index) => {
    assert.deepEqual(rows[90 + index].slice(0, 3), ["", name, ""]);
    assert.ok(rows[90 + index][4].includes(expectedError), rows[90 + index][4]);
  });
  assert.match(rows.find((row) => row[1].startsWith("=copy"))[4], /same weights as student-2.json/);

  const csvPath = join(tempDirectory, "marks.csv");
  const names = paths.map((path) => path.slice(directory.length + 1));
  const options = [
    "--leaderboard",
    "--seed",
    "4242",
    "--games",
    "200",
    "--set",
    "lives=2",
    "--csv",
    csvPath,
  ];
  assert.equal(spawnSync(paclabPath, ["eval", ...names, ...options], { cwd: directory }).status, 1);
  const exportedFile = await downloadFile(page, "Leaderboard as CSV");
  assert.equal(exportedFile.text, readFileSync(csvPath, "utf8"));
  const script =
    "import csv,sys; print([r['file'] for r in csv.DictReader(open(sys.argv[1], encoding='utf-8-sig'))].count(\"'=copy.json\"))";
  assert.equal(
    execFileSync(process.env.PYTHON ?? "python3", ["-c", script, csvPath], {
      encoding: "utf8",
    }).trim(),
    "1",
  );

  await page.click("#leaderboard button");
  await waitForText(page, '[data-lane="opened"] .basis', "changed rules");
});

test("the editor mirrors strokes, rejects an invalid maze, and trains on a valid one", async (context) => {
  const page = await openPage(context, "preset=td-table&games=30");
  await openClassroomDialog(page, "editor");
  await page.select("#start-from", "blank");
  const { x, y, width, height } = await (await page.$("#sketch")).boundingBox();
  const tileSize = Math.min(width / 28, height / 31);
  const getTileCenter = (column, row) => [
    x + width / 2 + (column - 13.5) * tileSize,
    y + height / 2 + (row - 15) * tileSize,
  ];
  await page.mouse.move(...getTileCenter(7, 10));
  await page.mouse.down();
  await page.mouse.move(...getTileCenter(7, 13));
  await page.mouse.up();
  await waitForText(page, "#playable", "cannot reach 8 of the pills, first at row 11, column 8");
  assert.ok(await page.$eval("#use-game", (button) => button.disabled));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await waitForText(page, "#playable", "It can be played, and has 25 pills");
  await page.select("#ghosts", "1");
  await page.select("#ghost-rules select", "random");
  await clickButton(page, "Use this game");
  await waitForText(page, "#own-game", "changed rules (1 ghost, ghost rules random)");
  await trainToCompletion(page);
  await waitForText(page, ".lane h3", "TD table (changed rules)");

  const link = (await getUrl(page)).hash.slice(1);
  const settings = Object.fromEntries(new URLSearchParams(link));
  const cliResult = trainOnCommandLine(settings);
  assert.equal((await downloadFile(page)).text, cliResult.controller);
  const secondPage = await openPageInNewProfile(context, link);
  await clickButton(secondPage, "Settings");
  await clickButton(secondPage, "Apply");
  await trainToCompletion(secondPage);
  assert.deepEqual(await getFingerprints(secondPage), [cliResult.fingerprint]);
});

test("a maze can be pasted or dropped, and the library accepts it", async (context) => {
  const page = await openPage(context, "preset=rationality");
  await dropFile(page, "tiny.lay", SMALL_MAZE.join("\r\n").replaceAll("#", "%"));
  await waitForText(page, "#playable", "has 15 pills");
  await page.click("#editor summary");
  await page.locator("#picture").fill(SMALL_MAZE.join("\n").replace("o", "?"));
  await waitForText(page, "#editor-error", "row 2 has '?'");
  await page.locator("#picture").fill(SMALL_MAZE.join("\n"));
  await clickButton(page, "Use this game");
  await waitForText(page, "#legend", "Rationality (drawn maze)");

  await loadLibrary();
  const { lives, ghosts } = new Game({ maze: SMALL_MAZE, ghosts: 2, lives: 5 }).state();
  assert.deepEqual([lives, ghosts.length], [5, 2]);
  assert.throws(() => new Game({ maze: "#P.#G\n#####" }), /no path joins/);
});

test("a controller round-trips through a link, and is re-evaluated", async (context) => {
  const page = await openPage(context, "preset=es-mlp&games=150");
  await trainToCompletion(page);
  await clickButton(page, "Export");
  await clickButton(page, "Copy controller as a link");
  const link = await page.$eval("#link", (field) => field.value);
  const otherPage = await openPage(context, new URL(link).hash.slice(1));
  const cliResult = trainOnCommandLine({ preset: "es-mlp", games: 150 });
  const [{ mean }] = runPaclab("eval", cliResult.path);
  await waitForText(
    otherPage,
    '[data-lane="opened"] .score',
    Math.round(mean).toLocaleString("en"),
  );
  assert.equal((await downloadFile(otherPage)).text, cliResult.controller);
});

test("the student example runs, and saves the agent that it evaluated", async () => {
  const path = join(tempDirectory, "my-agent.json");
  const output = execFileSync("node", [join(projectRoot, "docs/student-agent.js"), path], {
    encoding: "utf8",
  });
  const [initialScore, tunedScore] = Array.from(output.matchAll(/: (\d+) ± (\d+)/g), (match) =>
    match.slice(1).map(Number),
  );
  const [{ ci95 }] = runPaclab("eval", path, "--leaderboard", "--games", 200);
  assert.ok(
    tunedScore[0] > initialScore[0] &&
      tunedScore[0] + tunedScore[1] > ci95[0] &&
      tunedScore[0] - tunedScore[1] < ci95[1],
    output,
  );
  await loadLibrary();
  assert.equal(Controller.fromJson(readFileSync(path, "utf8")).name, "My agent");
});
