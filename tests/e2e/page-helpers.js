// A browser and a server for one test file, and helpers that drive the page.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  clickButton,
  isFirefox,
  launchBrowser,
  startServer,
  tempDirectory,
  waitForState,
} from "./harness.js";

export const server = await startServer();
export const browser = await launchBrowser();
after(async () => {
  await browser.close();
  server.close();
});

/** Keyed by test context, so that each test has an empty library, which its tabs share. */
const browserContexts = new WeakMap();
const downloadDirectories = new WeakMap();

/** Without a GPU, rendering at 60 frames per second would take half of the tests' run time. */
function throttleAnimationFrames() {
  const requestFrame = requestAnimationFrame;
  const pendingIds = new Set();
  window.requestAnimationFrame = (draw) => {
    const id = setTimeout(() => requestFrame((time) => pendingIds.delete(id) && draw(time)), 55);
    pendingIds.add(id);
    return id;
  };
  // The native function would interpret the timer ID as an unrelated frame's ID.
  window.cancelAnimationFrame = (id) => pendingIds.delete(id);
}

/** Opens a tab. The test fails if the page throws, or contacts another host. */
export async function openTab(context) {
  if (!browserContexts.has(context)) {
    if (isFirefox) context.diagnostic("in Firefox");
    const downloadPath = mkdtempSync(join(tempDirectory, "downloads-"));
    const downloadBehavior = { policy: "allow", downloadPath };
    browserContexts.set(context, await browser.createBrowserContext({ downloadBehavior }));
    downloadDirectories.set(browserContexts.get(context), downloadPath);
  }
  const page = await browserContexts.get(context).newPage();
  // Test files run concurrently, on as few as two cores.
  page.setDefaultTimeout(90_000);
  await page.evaluateOnNewDocument(throttleAnimationFrames);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("dialog", (dialog) => dialog.type() === "beforeunload" && dialog.accept());
  page.on("request", (request) => {
    if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url()))
      errors.push(request.url());
  });
  context.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

/** Opens a tab with an empty library, which no other tab of the test shares. */
export function openPageInNewProfile(context, link) {
  browserContexts.delete(context);
  return openPage(context, link);
}

export async function openPage(context, link = "", url = server.url) {
  const page = await openTab(context);
  await page.goto(`${url}#${link}`);
  await waitForState(page, "idle");
  return page;
}

export async function trainToCompletion(page, buttonName = "Train") {
  await clickButton(page, buttonName);
  await waitForState(page, "done");
}

/** Trains at 100 games per second, so that the run cannot finish during the test's next steps. */
export async function startThrottledTraining(page, minGameCount = 30) {
  await page.select("#pace", "100");
  await clickButton(page, "Train");
  await waitForGameCount(page, minGameCount);
}

export const getText = (page, selector) => page.$eval(selector, (element) => element.textContent);
export const getUrl = async (page) => new URL(await page.evaluate(() => location.href));
export const getGameCount = (page) => page.$eval("#progress", (bar) => Number(bar.dataset.games));
export const getTick = (page) => page.$eval("#caption", (caption) => Number(caption.dataset.tick));
export const getFingerprints = (page) =>
  page.$$eval(".lane", (lanes) => lanes.map((lane) => lane.dataset.fingerprint));

export function waitForText(page, selector, substring) {
  const containsText = (selector, substring) =>
    document.querySelector(selector)?.textContent.includes(substring);
  return page.waitForFunction(containsText, {}, selector, substring);
}

export function waitForGameCount(page, minGameCount) {
  return page.waitForFunction(
    (minGameCount) => document.querySelector("#progress").dataset.games >= minGameCount,
    {},
    minGameCount,
  );
}

/** Returns a canvas's contents as a data URL, after its next repaint. */
export function captureCanvas(page, selector) {
  return page.$eval(selector, async (canvas) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
}

export const getTableCells = (page, tableSelector) =>
  page.$$eval(`${tableSelector} tbody tr`, (rows) =>
    rows.map((row) => Array.from(row.cells, (cell) => cell.textContent)),
  );

export async function downloadExport(page, buttonName) {
  await clickButton(page, "Export");
  return downloadFile(page, buttonName);
}

export async function downloadFile(page, buttonName = "Download controller") {
  const directory = downloadDirectories.get(page.browserContext());
  await clickButton(page, buttonName);
  for (let attempt = 0; attempt < 3000; attempt++) {
    await sleep(20);
    const [name, ...otherNames] = readdirSync(directory);
    // A partial download has a temporary name, and Firefox also creates an empty placeholder.
    if (!name || otherNames.length > 0 || /^\.|\.(crdownload|part)$/.test(name)) continue;
    if (!statSync(join(directory, name), { throwIfNoEntry: false })?.size) continue;
    const path = join(mkdtempSync(join(tempDirectory, "download-")), name);
    renameSync(join(directory, name), path);
    return { path, text: readFileSync(path, "utf8") };
  }
  assert.fail(`button "${buttonName}" downloaded no file within 60 s`);
}

export async function openFile(page, path) {
  // Firefox does not report file dialogs to its driver.
  if (isFirefox) return (await page.$("#file")).uploadFile(path);
  const [chooser] = await Promise.all([
    page.waitForFileChooser(),
    clickButton(page, "Open controller"),
  ]);
  await chooser.accept([path]);
}

export function dropFile(page, name, contents) {
  const dispatchDrop = (name, contents) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([contents], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  };
  return page.evaluate(dispatchDrop, name, contents);
}

/** Drags files or directories from the disk. Requires the Chrome DevTools Protocol. */
export async function dropPaths(page, ...files) {
  const session = await page.createCDPSession();
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }
}

/** `name` is "editor" or "homework". */
export async function openClassroomDialog(page, name) {
  await clickButton(page, "Classroom");
  await page.locator(`#go-${name}`).click();
  await page.waitForSelector(`#${name}[open]`);
}

export async function fillField(page, selector, value) {
  await page.locator(selector).fill(value);
  await page.keyboard.press("Tab");
}

export const hasUnloadPrompt = (frame) =>
  frame.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

export const waitForSave = (page) => page.waitForSelector('#open-library[data-saving="0"]');

export async function listLibraryNames(page) {
  await clickButton(page, "Library");
  await page.waitForSelector("#library[open]");
  return page.$$eval("#entries input", (fields) => fields.map((field) => field.value));
}
