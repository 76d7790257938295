import assert from "node:assert/strict";
import { test } from "node:test";
import { clickButton, runPaclab, waitForState } from "./harness.js";
import {
  captureCanvas,
  downloadExport,
  downloadFile,
  getText,
  getTick,
  openPage,
  openTab,
  server,
  trainToCompletion,
  waitForText,
} from "./page-helpers.js";

const waitForMove = (page, move) => page.waitForSelector(`#caption[data-move="${move}"]`);
const waitForTick = (page, minTick) =>
  page.waitForFunction(
    (minTick) => document.querySelector("#caption").dataset.tick >= minTick,
    {},
    minTick,
  );

async function downloadRecordedGames(page) {
  const lines = (await downloadFile(page, "My games as CSV")).text.trim().split("\n");
  const [columnNames, ...rows] = lines.map((line) => line.split(","));
  return rows.map((row) =>
    Object.fromEntries(columnNames.map((name, index) => [name, row[index]])),
  );
}

test("arrow keys and WASD control the four-ghost game, with buffered turns", async (context) => {
  const page = await openPage(context);
  await clickButton(page, "Play it yourself");
  await waitForText(page, "#caption", "to start");
  await page.select("#rival", "cautious");
  await waitForText(page, ".stage + .stage .player", "cautious");
  assert.equal(await getTick(page), 0);

  // A wall is below the start, so Ms. Pac-Man continues left until she can turn down.
  await page.keyboard.press("ArrowDown");
  await waitForTick(page, 8);
  await page.keyboard.press("KeyW");
  await waitForMove(page, "up");
  await page.waitForFunction(
    () => document.querySelector("#caption").textContent.includes("your rival"),
    { timeout: 120_000 },
  );

  const [{ game, score, recording }, ...otherGames] = await downloadRecordedGames(page);
  assert.deepEqual([game, otherGames], ["ms-pacman", []]);
  assert.equal(Number(score).toLocaleString("en"), await getText(page, ".game-score"));
  assert.match(recording, /^1\.0\.l6d\d+u/);
  assert.match(await getText(page, "#legend"), /You/);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("swipes control the game on a phone, and recorded games persist and train the networks", async (context) => {
  const page = await openTab(context);
  await page.setViewport({ width: 390, height: 844, hasTouch: true, isMobile: true });
  await page.goto(`${server.url}#preset=rationality`);
  await waitForState(page, "idle");
  await page.tap("#play");
  await waitForText(page, "#caption", "to start");
  const initialScrollY = await page.evaluate(() => scrollY);

  async function swipe(deltaX, deltaY) {
    const { x, y, width, height } = await (await page.$("#maze")).boundingBox();
    const touch = await page.touchscreen.touchStart(x + width / 2, y + height / 2);
    await touch.move(x + width / 2 + deltaX, y + height / 2 + deltaY);
    await touch.end();
  }
  await swipe(60, 5);
  await waitForTick(page, 3);
  await swipe(-5, -60);
  await waitForMove(page, "up");
  await waitForText(page, "#caption", "You scored");
  assert.equal(await page.evaluate(() => scrollY), initialScrollY);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  const recordedGames = await downloadRecordedGames(page);
  assert.match(recordedGames[0].recording, /^1\.0\.r\d+u/);

  await page.evaluateOnNewDocument(() => {
    window.getPlayButtonTop = () =>
      document.querySelector("#play").getBoundingClientRect().top + scrollY;
    const recordButtonTop = () =>
      document.querySelector("[data-state=idle]") &&
      (window.topWhenIdle ??= window.getPlayButtonTop());
    new MutationObserver(recordButtonTop).observe(document, {
      subtree: true,
      attributeFilter: ["data-state"],
    });
  });
  await page.reload();
  await waitForState(page, "idle");
  await captureCanvas(page, "#maze");
  // A layout shift after the page becomes idle would make an early tap miss the button.
  assert.equal(
    await page.evaluate(() => Math.round(window.getPlayButtonTop() - window.topWhenIdle)),
    0,
  );
  await page.tap("#play");
  assert.deepEqual(await downloadRecordedGames(page), recordedGames);
  await trainToCompletion(page, "Learn from my games");
  const file = await downloadFile(page);
  assert.deepEqual(JSON.parse(file.text).experiment.own_games, [recordedGames[0].recording]);
  const retrained = runPaclab("train", file.path, "--out", `${file.path}.again`);
  assert.equal(retrained.ticks, Number(recordedGames[0].ticks));
  assert.equal(
    retrained.fingerprint,
    await page.$eval(".lane", (lane) => lane.dataset.fingerprint),
  );
  assert.match((await downloadExport(page, "Figure as SVG")).text, /your games/);
});

test("keys are not captured while typing or watching, and deleting games needs confirmation", async (context) => {
  const page = await openPage(context, "preset=rationality");
  await clickButton(page, "Play it yourself");
  await page.focus("#seed");
  await page.keyboard.press("ArrowLeft");
  await waitForText(page, "#caption", "to start");
  await page.click("#maze");
  await page.keyboard.press("KeyA");
  await waitForText(page, "#caption", "You scored");

  const readStoredGames = () => page.evaluate(() => localStorage.getItem("paclab-attempts"));
  page.once("dialog", (dialog) => dialog.dismiss());
  await clickButton(page, "Delete my games");
  assert.match(await readStoredGames(), /^one-ghost pacman 1\.0\.l\d+$/);
  page.once("dialog", (dialog) => dialog.accept());
  await clickButton(page, "Delete my games");
  assert.equal(await readStoredGames(), "");

  await clickButton(page, "Stop playing");
  const isKeyCaptured = () =>
    !dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowDown", cancelable: true }));
  assert.equal(await page.evaluate(isKeyCaptured), false);
});
