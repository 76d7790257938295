// Accessibility: axe's WCAG 2.1 rules, phone viewports, keyboard operation and reduced motion.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { clickButton, projectRoot, waitForState } from "./harness.js";
import {
  captureCanvas,
  downloadExport,
  getTableCells,
  getText,
  getUrl,
  openPage,
  openTab,
  server,
  trainToCompletion,
  waitForText,
} from "./page-helpers.js";

const AXE_OPTIONS = {
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
  resultTypes: ["violations"],
};
// Layout depends only on the viewport and contrast only on the theme, so two pairs cover both.
const VIEWPORTS_AND_THEMES = [
  [{ width: 390, height: 844 }, "dark"],
  [{ width: 1366, height: 768 }, "light"],
];

async function auditPage(page, viewName) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const [viewport, theme] of VIEWPORTS_AND_THEMES) {
    await page.setViewport(viewport);
    await page.emulateMediaFeatures([
      { name: "prefers-color-scheme", value: theme },
      { name: "prefers-reduced-motion", value: "reduce" },
    ]);
    await captureCanvas(page, "canvas");
    const failures = await page.evaluate(async (axeOptions) => {
      const { violations } = await window.axe.run(axeOptions);
      const containers = [
        document.documentElement,
        ...document.querySelectorAll("dialog[open], dialog[open] .scroll"),
      ];
      return [
        ...violations.flatMap(({ id, nodes }) =>
          nodes.slice(0, 3).map((node) => `${id}: ${node.target} ${node.any[0]?.message}`),
        ),
        ...containers
          .filter((box) => box.scrollWidth > box.clientWidth + 1)
          .map((box) => `${box.tagName} overflows horizontally`),
      ];
    }, AXE_OPTIONS);
    assert.deepEqual(failures, [], `${viewName}, ${theme}, ${viewport.width}`);
  }
}

async function auditDialog(page, viewName, openDialog) {
  await openDialog();
  await page.waitForSelector("dialog[open], #export-menu:popover-open");
  await auditPage(page, viewName);
  await page.keyboard.press("Escape");
}

async function openFromClassroomMenu(page, selector) {
  await clickButton(page, "Classroom");
  await page.locator(selector).click();
  await page.waitForSelector("dialog[open]:not(#classroom)");
}

test("the initial screen and its dialogs pass the accessibility audit", async (context) => {
  const page = await openPage(context, "games=300");
  await auditPage(page, "idle");
  for (const name of ["Train", "Pause", "Download controller", "Open controller"]) {
    assert.ok(await page.$(`::-p-aria([name="${name}"][role="button"])`), name);
  }
  await trainToCompletion(page);
  await auditPage(page, "trained");
  for (const name of ["Classroom", "Experiments", "Library", "Settings", "Export"]) {
    await auditDialog(page, name, () => clickButton(page, name));
  }
  for (const id of ["#data-of-scores", "#data-of-learning"])
    await auditDialog(page, id, () => page.click(id));
  await auditDialog(page, "shortcuts", () => openFromClassroomMenu(page, "#go-keys"));
  await auditDialog(page, "editor", async () => {
    await openFromClassroomMenu(page, "#go-editor");
    await page.click("#editor summary");
  });
  await auditDialog(page, "homework", async () => {
    const files = ["es-mlp", "es-mlp", "td-table", "car-es"].map((name) =>
      join(projectRoot, `www/gallery/${name}.json`),
    );
    await (await page.$("#file")).uploadFile(...files);
    await waitForText(page, "#homework-status", "3 files ranked");
  });
  await clickButton(page, "Play it yourself");
  await page.select("#rival", "cautious");
  await page.evaluate(() => (location.hash += "&seeed=1"));
  await auditPage(page, "a race, with a message");
  await auditDialog(page, "gallery", () => clickButton(page, "Gallery"));
});

test("experiments and the other environments pass the accessibility audit", async (context) => {
  for (const link of [
    "figure=burrow-3&runs=2",
    "preset=td-champion&games=3&lives=1",
    "preset=car-table&games=20",
  ]) {
    const page = await openPage(context, link);
    await trainToCompletion(page);
    await auditPage(page, link);
  }
  const page = await openPage(context, "preset=rationality");
  await trainToCompletion(page);
  for (const tourStep of ["samples", "networks", "agent"]) {
    await page.click(`#stops [value="${tourStep}"]`);
    await auditPage(page, tourStep);
  }
});

test("the microscope passes the accessibility audit", async (context) => {
  for (const [link, tabs] of [
    ["preset=lamarckian&games=150", ["decision", "update", "generation"]],
    ["preset=td-table&games=5&lambda=0.5", ["update"]],
    ["preset=one-ghost-td&games=5", ["decision"]],
  ]) {
    const page = await openPage(context, link);
    await trainToCompletion(page);
    await clickButton(page, "Microscope");
    for (const tab of tabs) {
      await page.locator(`#slides [value="${tab}"]`).click();
      if (tab === "generation") await page.locator('#stages [value="2"]').click();
      await auditPage(page, `${link} ${tab}`);
    }
  }
});

test("lessons, projector mode and embed mode pass the accessibility audit", async (context) => {
  const page = await openTab(context);
  await page.goto(`${server.url}#lesson=2`);
  await page.waitForSelector("#microscope.concealed", { visible: true });
  await auditPage(page, "a sum by hand");
  await page.evaluate(() => (location.hash = "lesson=6"));
  await page.locator('#question [value="many"]').click();
  await auditPage(page, "a prediction");
  await page.click("#run-step");
  await page.waitForSelector("#explanation", { visible: true });
  await page.click("#teacher-notes summary");
  await auditPage(page, "an explanation");

  const getHeight = (selector) =>
    page.$eval(selector, (element) => element.getBoundingClientRect().height);
  const defaultHeight = await getHeight("#curves-title");
  await page.goto(`${server.url}?projector`);
  await waitForState(page, "idle");
  await auditPage(page, "projector");
  assert.ok((await getHeight("#curves-title")) > 1.25 * defaultHeight);
  const pixelRatio = await page.$eval(
    "#maze",
    (canvas) => canvas.width / canvas.getBoundingClientRect().width,
  );
  assert.ok(Math.abs(pixelRatio - 1) < 0.01);
  await page.goto(`${server.url}?embed#preset=es-mlp&games=150`);
  await trainToCompletion(page);
  await auditPage(page, "embed");
  assert.equal(await getHeight(".masthead"), 0);
  assert.equal(
    await page.$eval("#whole-page", (link) => link.href),
    `${server.url}#preset=es-mlp&games=150`,
  );
});

test("the keyboard operates the page and shows definitions, and shortcuts can be disabled", async (context) => {
  const page = await openPage(context, "games=150");
  await page.keyboard.press("Tab");
  assert.match(await getText(page, "#meaning:popover-open"), /^Temporal difference learning/);
  await page.keyboard.press("t");
  await waitForState(page, "done");
  await page.keyboard.press("p");
  assert.match((await getUrl(page)).href, /\?projector#games=150/);
  await page.keyboard.press("p");
  await page.keyboard.press("?");
  await page.locator("#use-shortcuts").click();
  const documentedKeys = await page.$$eval("#keys kbd", (elements) =>
    elements.map((key) => key.textContent),
  );
  const markup = ["index.html", "www/classroom/microscope.html"].map((path) =>
    readFileSync(join(projectRoot, path), "utf8"),
  );
  const declaredKeys = Array.from(
    markup.join().matchAll(/aria-keyshortcuts="(.)"/g),
    (match) => match[1],
  );
  assert.deepEqual(
    declaredKeys.filter((key) => !documentedKeys.includes(key)),
    [],
  );
  await page.keyboard.press("Escape");
  await page.keyboard.press("f");
  assert.equal(await getText(page, "#freeze"), "Freeze");
});

test("a chart's data table matches the exported CSV", async (context) => {
  const page = await openPage(context, "preset=td-table&games=20&runs=3");
  await trainToCompletion(page);
  const lines = (await downloadExport(page, "Means and bands as CSV")).text
    .trim()
    .split("\n")
    .slice(1);
  await page.click("#data-of-scores");
  await page.waitForSelector("#data[open]");
  const displayedRows = (await getTableCells(page, "#data .data:first-child")).map(
    ([games, , mean]) => [games, mean],
  );
  const rows = lines.map((line) => line.split(","));
  assert.deepEqual(
    displayedRows,
    rows.map((row) => [row[1], Math.round(row[4]).toLocaleString("en")]),
  );
});

test("with reduced motion, playback is paused until resumed", async (context) => {
  const page = await openTab(context);
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await page.goto(server.url);
  await waitForState(page, "idle");
  const pausedImage = await captureCanvas(page, "#maze");
  assert.equal(await captureCanvas(page, "#maze"), pausedImage);
  await clickButton(page, "Resume");
  assert.notEqual(await captureCanvas(page, "#maze"), pausedImage);
});
