// Helpers for the scripts that run several seeds.

/** @param {string[]} args The first seed and the number of seeds. */
export function parseSeeds([firstSeed = "1", seedCount = "5"]) {
  return Array.from({ length: Number(seedCount) }, (_, index) => Number(firstSeed) + index);
}

/** @param {number[]} values */
export function computeMedian(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {{ mean: number, ci95: number[] }} row */
export function formatWithInterval({ mean, ci95 }) {
  return `${Math.round(mean)} ± ${Math.round(ci95[1] - mean)}`;
}
