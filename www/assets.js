// The page's own files: beside it on a server, or inside it when it is a single file.

/** @type {{ urls: Record<string, string>, worker: string } | null} */
const embedded = JSON.parse(document.getElementById("embedded")?.textContent ?? "null");

/** @param {string} path From the page's own folder. */
export function assetUrl(path) {
  return embedded?.urls[path] ?? new URL(`../${path}`, import.meta.url).href;
}

/** @param {string} path */
export async function fetchAsset(path) {
  const response = await fetch(assetUrl(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

const bundledWorker =
  embedded && URL.createObjectURL(new Blob([embedded.worker], { type: "text/javascript" }));

export function newWorker() {
  // A page that was opened from disk may start a classic worker, but not a module.
  if (bundledWorker) return new Worker(bundledWorker);
  return new Worker(assetUrl("www/worker.js"), { type: "module" });
}
