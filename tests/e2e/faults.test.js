// Fault injection. No fault may change a result or lose data.
import assert from "node:assert/strict";
import { test } from "node:test";
import { clickButton, waitForState } from "./harness.js";
import { REFERENCE_LINK, assertMatchesReference } from "./reference.js";
import {
  getGameCount,
  getText,
  getUrl,
  hasUnloadPrompt,
  listLibraryNames,
  openPage,
  openTab,
  server,
  startThrottledTraining,
  trainToCompletion,
  waitForGameCount,
  waitForSave,
  waitForText,
} from "./page-helpers.js";

test("rapid clicks on Train, Pause and Restart still give the reference result", async (t) => {
  const page = await openPage(t, REFERENCE_LINK);
  await page.evaluate(async () => {
    for (let clickIndex = 0; clickIndex < 150; clickIndex++) {
      const buttonIds = ["train", "pause", "train", "train", "restart", "pause", "cancel"];
      document
        .getElementById(buttonIds[(clickIndex * clickIndex + (clickIndex >> 2)) % buttonIds.length])
        .click();
      await new Promise((resolve) => setTimeout(resolve, (clickIndex * 7) % 23));
    }
    document.getElementById("train").click();
  });
  await assertMatchesReference(page);
  assert.equal((await listLibraryNames(page)).length, 1);
});

test("workers that fail on every seventh job are replaced, and a page panic is reported", async (t) => {
  const page = await openTab(t);
  await page.evaluateOnNewDocument(() => {
    const { postMessage } = Worker.prototype;
    window.corruptedCount = 0;
    let jobCount = 0;
    Worker.prototype.postMessage = function (message, ports) {
      const isCorrupted = message.job && ++jobCount % 7 === 0 && ++window.corruptedCount;
      postMessage.call(
        this,
        isCorrupted ? { ...message, job: message.job.slice(1) } : message,
        ports,
      );
    };
  });
  await page.goto(`${server.url}#${REFERENCE_LINK}`);
  await waitForState(page, "idle");
  await clickButton(page, "Train");
  await assertMatchesReference(page);
  assert.ok((await page.evaluate(() => window.corruptedCount)) > 0);
  await page.evaluate(() => {
    dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") }));
  });
  assert.match(await getText(page, "#message"), /Reload the page: the library has your work/);
});

test("a save that exceeds the storage quota is retried until it succeeds", async (t) => {
  const page = await openPage(t, REFERENCE_LINK);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === "runs" && !window.hasQuota)
        throw new DOMException("", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await trainToCompletion(page);
  await waitForText(page, "#message", "The library is full");
  assert.deepEqual(await listLibraryNames(page), [], "a failed save must be rolled back");
  await page.evaluate(() => (window.hasQuota = true));
  await page.waitForSelector("#message[hidden]");
  await page.reload();
  await assertMatchesReference(page);
});

test("with storage denied, training continues, and closing the tab prompts", async (t) => {
  const page = await openTab(t);
  await page.evaluateOnNewDocument(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new Error("refused");
        },
      });
    }
  });
  await page.goto(`${server.url}#preset=td-mlp&games=50`);
  await waitForState(page, "idle");
  assert.equal(await hasUnloadPrompt(page), false);
  await trainToCompletion(page);
  await waitForText(page, "#message", "The library could not save (refused)");
  assert.equal(await hasUnloadPrompt(page), true);
});

test("a database that is deleted while the page is open is recreated", async (t) => {
  const page = await openPage(t, "preset=td-mlp&games=50");
  await trainToCompletion(page);
  await waitForSave(page);
  await page.evaluate(
    () =>
      new Promise((resolve) => (indexedDB.deleteDatabase("paclab").onsuccess = () => resolve())),
  );
  await trainToCompletion(page, "Restart");
  assert.deepEqual(await listLibraryNames(page), ["TD network"]);
});

test("a tab with less progress never overwrites a tab with more", async (t) => {
  const slowPage = await openPage(t, REFERENCE_LINK);
  const fastPage = await openPage(t, REFERENCE_LINK);
  await slowPage.bringToFront();
  await slowPage.select("#pace", "10");
  await clickButton(slowPage, "Train");
  await fastPage.bringToFront();
  await trainToCompletion(fastPage);
  await waitForSave(fastPage);
  await slowPage.bringToFront();
  await waitForGameCount(slowPage, (await getGameCount(slowPage)) + 1);
  await clickButton(slowPage, "Pause");
  assert.ok((await getGameCount(slowPage)) < (await getGameCount(fastPage)));
  await waitForSave(slowPage);
  await slowPage.reload();
  await assertMatchesReference(slowPage);
  assert.equal((await listLibraryNames(slowPage)).length, 1);
});

test("a reload during a save keeps the previous save", async (t) => {
  const page = await openPage(t, REFERENCE_LINK);
  await startThrottledTraining(page, 200);
  await clickButton(page, "Pause");
  await waitForSave(page);
  const savedGameCount = await getGameCount(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const stallTransaction = () => (this.count().onsuccess = stallTransaction);
      if (this.name === "runs") window.isStalled = stallTransaction();
      return put.apply(this, args);
    };
  });
  await clickButton(page, "Train");
  await page.waitForFunction(() => window.isStalled);
  await page.reload();
  await waitForState(page, "paused");
  assert.equal(await getGameCount(page), savedGameCount);
  await clickButton(page, "Train");
  await assertMatchesReference(page);
});

test("a URL update that the History API rejects is retried", async (t) => {
  const page = await openPage(t, "lesson=1&preset=td-mlp&games=50");
  await page.waitForSelector("body.in-lesson");
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("too many", "SecurityError");
    };
  });
  await clickButton(page, "Leave");
  await clickButton(page, "New seed");
  await page.keyboard.press("P");
  await trainToCompletion(page);
  const seed = await page.$eval("#seed", (field) => field.value);
  await page.evaluate(() => delete history.pushState && delete history.replaceState);
  await page.waitForFunction((seed) => location.hash.includes(`seed=${seed}&`), {}, seed);
  assert.match((await getUrl(page)).href, /\?projector#preset=/);
  await waitForSave(page);
  await page.reload();
  await waitForState(page, "done");
});
