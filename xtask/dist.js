// Packages the page and the library for distribution: `node xtask/dist.js [OUTPUT_DIRECTORY]`.
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { zipSync } from "fflate";
import { buildSingleFile, listFilesRecursively } from "./single-file.js";

const root = dirname(import.meta.dirname);
const outputDirectory = resolve(process.argv[2] ?? join(root, "target/dist"));
process.chdir(root);

const paths = [
  "index.html",
  "LICENSE",
  ...listFilesRecursively("www"),
  ...listFilesRecursively("pkg"),
];
const site = Object.fromEntries(paths.map((path) => [path, readFileSync(path)]));
site["paclab.html"] = Buffer.from(buildSingleFile());

rmSync(join(outputDirectory, "paclab-site"), { recursive: true, force: true });
for (const [path, bytes] of Object.entries(site)) {
  const outputPath = join(outputDirectory, "paclab-site", path);
  mkdirSync(dirname(outputPath), { recursive: true });
  writeFileSync(outputPath, bytes);
}
writeFileSync(join(outputDirectory, "paclab.html"), site["paclab.html"]);
writeFileSync(join(outputDirectory, "paclab-site.zip"), zipSync(site));
execSync("npm pack --silent", {
  cwd: "pkg",
  env: { ...process.env, npm_config_pack_destination: outputDirectory },
});
console.log(`Packed in ${outputDirectory}`);
