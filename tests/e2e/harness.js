// Access to the CLI, the library, a server and a browser, for the tests and the benchmarks.
// `cargo xtask` sets PACLAB, CHROMIUM and FIREFOX. TEST_BROWSER=firefox selects Firefox.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import init from "../../pkg/paclab.js";

export const projectRoot = join(import.meta.dirname, "../../");
export const paclabPath = process.env.PACLAB ?? join(projectRoot, "target/debug/paclab");

export const tempDirectory = mkdtempSync(join(tmpdir(), "paclab-"));
process.on("exit", () => rmSync(tempDirectory, { recursive: true, force: true }));

export function runPaclab(...args) {
  const result = spawnSync(paclabPath, [...args.map(String), "--json"], { encoding: "utf8" });
  if (result.status !== 0) throw result.error ?? new Error(result.stderr);
  return JSON.parse(result.stdout);
}

let trainingCount = 0;

export function trainOnCommandLine({ preset, threads = 2, ...settings }) {
  const path = join(tempDirectory, `trained-${trainingCount++}.json`);
  const overrides = Object.entries(settings).flatMap(([key, value]) => [
    "--set",
    `${key}=${value}`,
  ]);
  const report = runPaclab("train", preset, ...overrides, "--threads", threads, "--out", path);
  return { ...report, path, controller: readFileSync(path, "utf8") };
}

export function loadLibrary() {
  return init();
}

export async function startServer(program = paclabPath) {
  const server = spawn(program, ["serve", "--port", "0", "--no-open", "--json"]);
  const [output] = await once(server.stdout, "data");
  return { url: JSON.parse(output).url, close: () => server.kill() };
}

export const isFirefox = process.env.TEST_BROWSER === "firefox";

/** Serves `directory` with Python's static file server until the test ends. Returns its URL. */
export async function serveDirectory(context, directory) {
  const args = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", directory];
  const python = spawn(process.env.PYTHON ?? "python3", args, {
    stdio: ["ignore", "pipe", "ignore"],
  });
  context.after(() => python.kill());
  const [, port] = String(await once(python.stdout, "data")).match(/port (\d+)/);
  return `http://127.0.0.1:${port}/`;
}

export function launchBrowser() {
  const defaultViewport = { width: 1366, height: 768 };
  if (isFirefox) {
    const executablePath = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
    return puppeteer.launch({ browser: "firefox", executablePath, defaultViewport });
  }
  return puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    defaultViewport,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-component-update",
      // Each window would load two hidden pages for its address bar: a third of a short test's time.
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
      // Chromium does not start as root with its sandbox enabled.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
    // Keep the throttling of hidden tabs and of history calls that users' browsers apply.
    ignoreDefaultArgs: [
      "--disable-ipc-flooding-protection",
      "--disable-background-timer-throttling",
      "--disable-backgrounding-occluded-windows",
      "--disable-renderer-backgrounding",
    ],
  });
}

/** Matches `name` to a button's label or text: Firefox's query by accessible name is unreliable. */
export async function clickButton(page, name) {
  const findButton = (name) => {
    const buttons = document.querySelectorAll(
      document.querySelector(":modal") ? ":modal button" : "button",
    );
    const getLabel = (button) => button.ariaLabel ?? button.textContent.trim().replace(/\s+/g, " ");
    return [...buttons].find(
      (button) => getLabel(button) === name && !button.disabled && button.checkVisibility(),
    );
  };
  await (await page.waitForFunction(findButton, {}, name)).asLocator().click();
}

export function waitForState(page, state) {
  return page.waitForSelector(`#progress[data-state="${state}"]`, { timeout: 300_000 });
}
