import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { clickButton, projectRoot } from "./harness.js";
import {
  captureCanvas,
  openPage,
  openTab,
  server,
  trainToCompletion,
  waitForText,
} from "./page-helpers.js";

const getPageSize = (page) => page.$eval("html", (html) => [html.scrollWidth, html.scrollHeight]);

test("the page fits a laptop viewport, and has one column on a phone", async (t) => {
  const page = await openPage(t, "games=150");
  await trainToCompletion(page);
  assert.deepEqual(await getPageSize(page), [1366, 768]);
  await page.setViewport({ width: 390, height: 844 });
  assert.equal((await getPageSize(page))[0], 390);
  const leftOffsets = await page.$$eval("main > section", (cards) =>
    cards.filter((card) => card.checkVisibility()).map((card) => card.offsetLeft),
  );
  assert.deepEqual(leftOffsets, [10, 10, 10, 10]);
  const bottom = await page.$eval("#maze", (maze) => maze.getBoundingClientRect().bottom + scrollY);
  assert.ok(bottom <= 844, `the maze ends at ${bottom}`);
});

test("canvas resolution matches device pixels at any pixel ratio and viewport size", async (t) => {
  const page = await openPage(t);
  for (const [width, height, deviceScaleFactor] of [
    [1366, 768, 1],
    [1366, 768, 2],
    [1101, 801, 1.5],
    [390, 844, 2],
  ]) {
    await page.setViewport({ width, height, deviceScaleFactor });
    await captureCanvas(page, "#maze");
    const canvases = await page.$$eval("canvas", (canvases) =>
      canvases
        .filter((canvas) => canvas.checkVisibility())
        .map((canvas) => {
          const box = canvas.getBoundingClientRect();
          // The bottom right quarter is empty if a drawing was not scaled up with its canvas.
          const { data } = canvas
            .getContext("2d")
            .getImageData(
              canvas.width * 0.7,
              canvas.height * 0.7,
              canvas.width / 4,
              canvas.height / 4,
            );
          return {
            sizeError: Math.max(
              Math.abs(canvas.width - box.width * devicePixelRatio),
              Math.abs(canvas.height - box.height * devicePixelRatio),
            ),
            isPainted: data.some((byte) => byte > 0),
          };
        }),
    );
    assert.equal(canvases.length, 4);
    assert.ok(
      canvases.every(({ sizeError, isPainted }) => sizeError <= 1.5 && isPainted),
      JSON.stringify(canvases),
    );
  }
});

test("the surface is redrawn on a theme change, on a step and while the 3D view rotates", async (t) => {
  const page = await openPage(t);
  const captureSurface = () => captureCanvas(page, "[data-surface]");
  await clickButton(page, "Step");
  const light = await captureSurface();
  const initialStyle = await page.$eval(".lane", (lane) => lane.style.cssText);
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  await page.waitForFunction(
    (previousStyle) => document.querySelector(".lane").style.cssText !== previousStyle,
    {},
    initialStyle,
  );
  const dark = await captureSurface();
  await clickButton(page, "Step");
  const stepped = await captureSurface();
  await page.click("#relief");
  const rotationFrames = [await captureSurface()];
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
  rotationFrames.push(await captureSurface());
  const images = [light, dark, stepped, ...rotationFrames];
  assert.deepEqual(
    images.map((image) => images.indexOf(image)),
    [0, 1, 2, 3, 4],
  );
});

test("the built-in server serves only the page's files", async () => {
  const paths = ["", "?x=1", "pkg/paclab_bg.wasm", "Cargo.toml", "www/..%2FCargo.toml", "www/"];
  const responses = await Promise.all(
    paths.map((path) => fetch(server.url + path, { method: "HEAD" })),
  );
  assert.deepEqual(
    responses.map((response) => response.status),
    [200, 200, 200, 404, 404, 404],
  );
  assert.equal(responses[2].headers.get("content-type"), "application/wasm");
});

test("opened from a file URL, the page shows how to start the server", async (t) => {
  const page = await openTab(t);
  await page.goto(pathToFileURL(join(projectRoot, "index.html")).href);
  await waitForText(page, "#obstacle:not([hidden])", "cargo run --release");
});

test("the page names a missing browser feature", async (t) => {
  for (const [disableFeature, featureName] of [
    [() => delete window.WebAssembly, "WebAssembly"],
    [() => (WebAssembly.validate = () => false), "SIMD"],
    [() => delete window.Worker, "Web Workers"],
  ]) {
    const page = await openTab(t);
    await page.evaluateOnNewDocument(disableFeature);
    await page.goto(server.url);
    await waitForText(page, "#obstacle:not([hidden])", featureName);
  }
});
