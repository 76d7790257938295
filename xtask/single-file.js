// The whole page as one HTML file, which runs from disk. `www/assets.js` reads what it embeds.
import { readFileSync, readdirSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { buildSync } from "esbuild";

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  ".css": "text/css;charset=utf-8",
  ".html": "text/html;charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @param {string} path */
const toDataUrl = (path) =>
  `data:${MEDIA_TYPES[extname(path)]};base64,${readFileSync(path, "base64")}`;

/**
 * @param {string} entry
 * @param {"esm" | "iife"} format
 */
function bundleScript(entry, format) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format,
    write: false,
    // A worker receives the wasm module in a message, so it never reads `import.meta`.
    logOverride: { "empty-import-meta": "silent" },
  });
  return outputFiles[0].text;
}

/**
 * @param {string} directory
 * @returns {string[]} Sorted paths, with `/` as the separator on every platform.
 */
export function listFilesRecursively(directory) {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map(({ parentPath, name }) => join(parentPath, name).replaceAll(sep, "/"))
    .sort();
}

export function buildSingleFile() {
  const fetchedPaths = ["www/classroom", "www/gallery"]
    .flatMap(listFilesRecursively)
    .filter((path) => extname(path) !== ".js");
  const urls = Object.fromEntries(
    ["pkg/paclab_bg.wasm", ...fetchedPaths].map((path) => [path, toDataUrl(path)]),
  );
  const embedded = JSON.stringify({ urls, worker: bundleScript("www/worker.js", "iife") });
  const scripts = `<!--\n${readFileSync("LICENSE", "utf8")}-->
    <script id="embedded" type="application/json">${embedded.replaceAll("<", "\\u003c")}</script>
    <script type="module">${bundleScript("www/start.js", "esm")}</script>`;
  return readFileSync("index.html", "utf8")
    .replace(/<link rel="preload".*\s*/, "")
    .replace(/(?<=(?:href|src)=")www\/.*?\.(css|svg)/g, toDataUrl)
    .replace(/<script .*<\/script>/, () => scripts);
}
