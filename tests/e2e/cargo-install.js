// Installs the last commit as users would, outside the project directory. It takes minutes, so it
// has its own task: `cargo xtask installs`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { projectRoot, startServer, tempDirectory, trainOnCommandLine } from "./harness.js";
import { downloadFile, openPage, trainToCompletion } from "./page-helpers.js";

const runProgram = (program, args, cwd = tempDirectory) =>
  execFileSync(program, args.map(String), { cwd });

/** Returns the `cargo install` arguments for the unpacked source archive. */
function unpackArchive() {
  const archive = join(tempDirectory, "paclab.tar.gz");
  runProgram("git", ["archive", "--prefix=paclab/", "--output", archive, "HEAD"], projectRoot);
  runProgram("tar", ["-xzf", archive]);
  return ["--path", "paclab"];
}

const getGitArguments = () => ["--git", pathToFileURL(projectRoot), "paclab"];

for (const [sourceName, prepareSource] of Object.entries({
  git: getGitArguments,
  archive: unpackArchive,
})) {
  test(`the binary installed from ${sourceName} trains, and serves a page that trains`, async (t) => {
    runProgram("cargo", [
      "install",
      "--locked",
      "--root",
      sourceName,
      "--target-dir",
      "build",
      ...prepareSource(),
    ]);
    const installedPath = join(tempDirectory, sourceName, "bin/paclab");
    for (const [preset, games] of [
      ["td-table", 1000],
      ["champion", 50],
      ["rationality", 10],
    ]) {
      runProgram(installedPath, ["train", preset, "--games", games, "--out", "a.json"]);
      assert.equal(
        readFileSync(join(tempDirectory, "a.json"), "utf8"),
        trainOnCommandLine({ preset, games }).controller,
      );
    }
    const server = await startServer(installedPath);
    t.after(server.close);
    const page = await openPage(t, "preset=es-mlp&games=3000", server.url);
    await trainToCompletion(page);
    assert.equal(
      (await downloadFile(page)).text,
      trainOnCommandLine({ preset: "es-mlp", games: 3000 }).controller,
    );
  });
}
