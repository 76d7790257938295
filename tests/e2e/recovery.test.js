// State that the page must persist or restore.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  clickButton,
  projectRoot,
  serveDirectory,
  tempDirectory,
  waitForState,
} from "./harness.js";
import {
  captureCanvas,
  downloadFile,
  dropFile,
  fillField,
  getFingerprints,
  getGameCount,
  getText,
  getTick,
  getUrl,
  hasUnloadPrompt,
  listLibraryNames,
  openClassroomDialog,
  openFile,
  openPage,
  openPageInNewProfile,
  openTab,
  server,
  startThrottledTraining,
  trainToCompletion,
  waitForGameCount,
  waitForSave,
  waitForText,
} from "./page-helpers.js";

const SHORT_RUN_LINK = "preset=td-mlp&games=50";
const getValue = (page, selector) => page.$eval(selector, (field) => field.value);
const getState = (page) => page.$eval("#progress", (bar) => bar.dataset.state);

test("the state is done only after saving, and until then unloading prompts", async (t) => {
  const page = await openPage(t, "preset=car-table&games=5&step_cap=10&runs=40");
  // An open transaction blocks every save.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const stallTransaction = () =>
        window.isReleased || (this.count().onsuccess = stallTransaction);
      stallTransaction();
      return put.apply(this, args);
    };
  });
  await clickButton(page, "Train");
  await waitForGameCount(page, 200);
  await waitForText(page, "#status", "saving");
  assert.deepEqual([await getState(page), await hasUnloadPrompt(page)], ["training", true]);
  await page.evaluate(() => (window.isReleased = true));
  await waitForState(page, "done");
  assert.equal(await hasUnloadPrompt(page), false);
  await page.reload();
  await waitForState(page, "done");
});

test("a double-click on Delete deletes one entry, and Undo restores it completely", async (t) => {
  const page = await openPage(t, SHORT_RUN_LINK);
  await trainToCompletion(page);
  await clickButton(page, "New seed");
  await trainToCompletion(page);
  const expected = await getFingerprints(page);
  await listLibraryNames(page);
  await page.click("#entries li:first-child button:last-of-type", { count: 2, delay: 80 });
  await page.waitForSelector("#entries li.deleted");
  assert.equal((await page.$$("#entries input")).length, 1);
  await clickButton(page, "Undo");
  await page.waitForSelector("#entries li.deleted", { hidden: true });
  await page.reload();
  await waitForState(page, "done");
  assert.deepEqual(await getFingerprints(page), expected);
});

test("an experiment has one name, and renaming it does not stop training", async (t) => {
  const page = await openPage(t, "preset=td-mlp&games=100000");
  await startThrottledTraining(page, 150);
  await listLibraryNames(page);
  await fillField(page, "#entries input", "First");
  await clickButton(page, "Close");
  await clickButton(page, "Settings");
  assert.equal(await getValue(page, '#shared [name="name"]'), "First");
  await page.locator('#shared [name="name"]').fill("Second");
  await clickButton(page, "Apply");
  await waitForGameCount(page, (await getGameCount(page)) + 1);
  await clickButton(page, "Pause");
  await waitForSave(page);
  await page.reload();
  await waitForState(page, "paused");
  assert.deepEqual(
    [await getText(page, "#title"), await listLibraryNames(page)],
    ["Second", ["Second"]],
  );
});

test("an experiment that is in the library is restored with its results", async (t) => {
  const page = await openPage(t, `${SHORT_RUN_LINK}&runs=6`);
  await trainToCompletion(page);
  await fillField(page, "#runs", "3");
  await waitForText(page, "#extent", "3 runs");
  await fillField(page, "#runs", "6");
  await waitForGameCount(page, 300);
  await clickButton(page, "New seed");
  await waitForState(page, "idle");
  await page.goBack();
  await waitForState(page, "done");

  const otherPage = await openTab(t);
  await otherPage.goto(`${server.url}#${SHORT_RUN_LINK}&runs=6`);
  await waitForState(otherPage, "done");
  assert.deepEqual(await getFingerprints(otherPage), await getFingerprints(page));
});

test("manual play pauses while a dialog is open, and direction keys do not trigger shortcuts", async (t) => {
  const page = await openPage(t);
  await clickButton(page, "Play it yourself");
  // On Dvorak, the key in D's position types E, which opens Experiments.
  await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent("keydown", { code: "KeyD", key: "e", cancelable: true })),
  );
  assert.equal(await page.$("dialog[open]"), null);
  await page.waitForFunction(() => document.querySelector("#caption").dataset.tick > 0);
  await clickButton(page, "Experiments");
  await captureCanvas(page, "#maze");
  const tick = await getTick(page);
  for (let frame = 0; frame < 4; frame++) await captureCanvas(page, "#maze");
  assert.equal(await getTick(page), tick);
  await clickButton(page, "Close");
  await page.waitForFunction(
    (tick) => document.querySelector("#caption").dataset.tick > tick,
    {},
    tick,
  );
});

test("after a reload, the download is the controller trained on the recorded games", async (t) => {
  const page = await openPage(t, "preset=rationality");
  const recordedGames = readFileSync(
    join(projectRoot, "tests/fixtures/version-1-attempts.txt"),
    "utf8",
  );
  await page.evaluate((text) => localStorage.setItem("paclab-attempts", text), recordedGames);
  await page.reload();
  await waitForState(page, "idle");
  await clickButton(page, "Play it yourself");
  await trainToCompletion(page, "Learn from my games");
  const expected = await downloadFile(page);
  await page.reload();
  await waitForState(page, "done");
  const { path, text } = await downloadFile(page);
  assert.equal(text, expected.text);
  assert.match(path, /paclab-rationality-own-games-/);
});

test("the editor's draft persists across a reload, and Back restores the previous maze", async (t) => {
  const page = await openPage(t, SHORT_RUN_LINK);
  await openClassroomDialog(page, "editor");
  const defaultLayout = await getValue(page, "#picture");
  await page.select("#start-from", "blank");
  await fillField(page, "#lives", "7");
  const draftLayout = await getValue(page, "#picture");
  await page.reload();
  await waitForState(page, "idle");
  await openClassroomDialog(page, "editor");
  assert.deepEqual(
    [await getValue(page, "#picture"), await getValue(page, "#lives")],
    [draftLayout, "7"],
  );

  await clickButton(page, "Use this game");
  await page.waitForSelector("#own-game:not([hidden])");
  await page.goBack();
  await page.waitForSelector("#own-game[hidden]");
  await openClassroomDialog(page, "editor");
  assert.deepEqual(
    [await getValue(page, "#picture"), await getValue(page, "#lives")],
    [defaultLayout, "3"],
  );
  await page.select("#start-from", "draft");
  assert.equal(await getValue(page, "#picture"), draftLayout);

  await dropFile(page, "two.board", "{}\n---\n%%%%%%%%\n%0..1.2%\n%%%%%%%%");
  await waitForText(page, "#maze-notice", "2 ghost starts");
});

test("the page requests persistent storage, and its library imports into another profile", async (t) => {
  const page = await openPage(t, SHORT_RUN_LINK);
  await page.evaluate(
    () => (navigator.storage.persist = async () => (window.hasRequestedPersistence = true)),
  );
  await trainToCompletion(page);
  await page.waitForFunction(() => window.hasRequestedPersistence);
  const expected = await getFingerprints(page);
  await openFile(page, join(projectRoot, "tests/fixtures/version-1-library.paclab"));
  await page.waitForSelector("#library[open]");
  const { path } = await downloadFile(page, "Export the library");

  const otherPage = await openPageInNewProfile(t);
  for (let importIndex = 0; importIndex < 2; importIndex++) {
    await openFile(otherPage, path);
    await clickButton(otherPage, "Close");
  }
  const names = await listLibraryNames(otherPage);
  assert.deepEqual(names.toSorted(), ["A sample", "Homework", "Mine", "TD network"]);
  await otherPage.click(`#entries li:nth-child(${names.indexOf("TD network") + 1}) button`);
  await waitForState(otherPage, "done");
  assert.deepEqual(await getFingerprints(otherPage), expected);
  const recordedGames = readFileSync(
    join(projectRoot, "tests/fixtures/version-1-attempts.txt"),
    "utf8",
  );
  assert.equal(
    await otherPage.evaluate(() => localStorage.getItem("paclab-attempts")),
    recordedGames.trim(),
  );
  await openClassroomDialog(otherPage, "editor");
  await otherPage.select("#start-from", "draft");
  assert.equal(await getValue(otherPage, "#lives"), "2");
});

test("an embed with storage blocked shows no error, prompt or history entry", async (t) => {
  writeFileSync(
    join(tempDirectory, "course.html"),
    `<iframe width="1000" height="640" src="${server.url}?embed#${SHORT_RUN_LINK}"></iframe>`,
  );
  const page = await openTab(t);
  await page.evaluateOnNewDocument(() => {
    const throwSecurityError = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(window, name, { get: throwSecurityError });
  });
  await page.goto(`${await serveDirectory(t, tempDirectory)}course.html`);
  const frame = await (await page.$("iframe")).contentFrame();
  await waitForState(frame, "idle");
  const entryCount = await page.evaluate(() => history.length);
  await frame.$eval("#new-seed", (button) => button.click());
  await trainToCompletion(frame);
  assert.deepEqual(
    [
      await getText(frame, "#message-text"),
      await hasUnloadPrompt(frame),
      await page.evaluate(() => history.length),
    ],
    ["", false, entryCount],
  );
});

test("the URL has the last seed after rapid seed changes", async (t) => {
  const page = await openPage(t, SHORT_RUN_LINK);
  await page.$eval("#new-seed", (button) => Array.from({ length: 220 }, () => button.click()));
  const seed = await getValue(page, "#seed");
  await page.waitForFunction((seed) => location.hash.includes(`seed=${seed}&`), {}, seed);
});

test("malformed or forwarded links are normalized, and the bare URL opens the tuned presets", async (t) => {
  const page = await openTab(t);
  for (const [suffix, expected] of [
    ["?projector&preset=td-mlp&seed=7", "?projector#preset=td-mlp&seed=7"],
    ["#preset=td-mlp&amp;seed=7&utm_source=mail)", "#preset=td-mlp&seed=7"],
  ]) {
    await page.goto(server.url + suffix);
    await waitForText(page, "#status", "TD network will play");
    assert.deepEqual(
      [await getValue(page, "#seed"), (await getUrl(page)).href],
      ["7", server.url + expected],
    );
  }
  await page.goto(server.url);
  await waitForText(page, "#legend", "Tuned TD table");
  await page.select("#game", "one-ghost");
  await waitForText(page, "#legend", "Rationality");
  await page.select("#game", "ms-pacman");
  await waitForText(page, "#legend", "Tuned TD table");
  await clickButton(page, "Settings");
  assert.equal(
    await getText(page, '#add-condition [value="td-table"]'),
    "TD table (the paper's settings)",
  );
});
