// Tests each distribution format outside the project directory.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  clickButton,
  isFirefox,
  projectRoot,
  serveDirectory,
  tempDirectory,
  trainOnCommandLine,
  waitForState,
} from "./harness.js";
import {
  downloadFile,
  openPage,
  openTab,
  trainToCompletion,
  waitForSave,
  waitForText,
} from "./page-helpers.js";

const distDirectory = join(tempDirectory, "dist");
execFileSync(process.execPath, [join(projectRoot, "xtask/dist.js"), distDirectory]);
const LINK = "preset=es-mlp&seed=1&games=3000";
const { controller, fingerprint } = trainOnCommandLine({ preset: "es-mlp", seed: 1, games: 3000 });

test("the zip, unpacked under a sub-path of a static server, trains the CLI's controller", async (t) => {
  const unzipArguments = [
    "-m",
    "zipfile",
    "-e",
    join(distDirectory, "paclab-site.zip"),
    join(tempDirectory, "host/course"),
  ];
  execFileSync(process.env.PYTHON ?? "python3", unzipArguments);
  const page = await openPage(
    t,
    LINK,
    `${await serveDirectory(t, join(tempDirectory, "host"))}course/`,
  );
  await trainToCompletion(page);
  assert.equal((await downloadFile(page)).text, controller);
});

test("the single file trains, runs lessons and saves runs from disk, with no requests", async (t) => {
  const [page, path] = [await openTab(t), join(tempDirectory, "Lecture 3 ü.html")];
  copyFileSync(join(distDirectory, "paclab.html"), path);
  const url = pathToFileURL(path).href;
  const requestedUrls = [];
  page.on("request", (request) => requestedUrls.push(request.url()));
  await page.goto(`${url}#${LINK}`);
  await waitForState(page, "idle");
  await trainToCompletion(page);
  assert.equal((await downloadFile(page)).text, controller);
  await waitForSave(page);
  await page.reload();
  await waitForState(page, "done");

  await clickButton(page, "Microscope");
  await page.waitForSelector("#slides");
  await page.evaluate(() => (location.hash = "lesson=2"));
  await waitForText(page, "#lesson", "One TD update");
  assert.equal(await page.$eval("#lesson", (lesson) => getComputedStyle(lesson).display), "flex");
  await page.$eval("#open-gallery", (button) => button.click());
  await waitForText(page, "#gallery .own", "");
  const externalUrls = requestedUrls.filter(
    (requestedUrl) => !/^(data|blob):/.test(requestedUrl) && !requestedUrl.startsWith(url),
  );
  assert.deepEqual(externalUrls, []);
});

test(
  "the npm package runs its README example, and its types reject invalid calls",
  { skip: isFirefox },
  () => {
    const projectDirectory = join(tempDirectory, "student");
    const runInProject = (command) =>
      execSync(command, { cwd: projectDirectory, encoding: "utf8" });
    mkdirSync(projectDirectory);
    writeFileSync(join(projectDirectory, "package.json"), '{ "type": "module" }');
    const archive = readdirSync(distDirectory).find((name) => name.endsWith(".tgz"));
    runInProject(`npm install --offline --no-audit --no-fund ../dist/${archive}`);
    const readme = readFileSync(join(projectDirectory, "node_modules/paclab/README.md"), "utf8");
    const example = readme.match(/```js\n(.*?)```/s)[1];
    writeFileSync(join(projectDirectory, "agent.js"), example);
    assert.match(runInProject("node agent.js"), new RegExp(`^${fingerprint} \\d+`));

    // The directive is itself an error unless the next line fails to type-check.
    writeFileSync(
      join(projectDirectory, "typed.ts"),
      `${example}// @ts-expect-error\ngame.step("north");\n// @ts-expect-error\ntrain({ preset: "td-mlp", aplha: 1 });\ntrain({ preset: "td-mlp", alpha: 1 });\n`,
    );
    const typeRoots = [join(projectRoot, "node_modules/@types")];
    const options = {
      strict: true,
      noEmit: true,
      module: "nodenext",
      lib: ["es2022"],
      types: ["node"],
    };
    writeFileSync(
      join(projectDirectory, "tsconfig.json"),
      JSON.stringify({ compilerOptions: { ...options, typeRoots } }),
    );
    runInProject(`node "${join(projectRoot, "node_modules/typescript/bin/tsc")}"`);
  },
);
