// Timing functions and Markdown table output.

/** A seed and a maze that no hyperparameter was tuned on. */
export const HELD_OUT = { seed: 4242, maze: "ms-pacman-3" };

/** @param {() => unknown} callback */
export function measureSeconds(callback) {
  const startTime = performance.now();
  callback();
  return (performance.now() - startTime) / 1000;
}

/**
 * Returns the minimum of `repeatCount` measurements.
 * @param {() => number | Promise<number>} measure
 */
export async function measureMinimum(measure, repeatCount = 3) {
  return (await measureInterleaved([measure], repeatCount))[0];
}

/**
 * Like `measureMinimum`, for timings that are compared. They are interleaved, so that transient
 * system load affects all of them.
 * @param {(() => number | Promise<number>)[]} measures
 */
export async function measureInterleaved(measures, repeatCount = 3) {
  const minimums = measures.map(() => Infinity);
  for (let repeat = 0; repeat < repeatCount; repeat++) {
    for (const [index, measure] of measures.entries()) {
      minimums[index] = Math.min(minimums[index], await measure());
    }
  }
  return minimums;
}

/**
 * Prints a Markdown table's header, and returns a function that prints a row. Non-integers are
 * rounded to three significant digits.
 * @param {string} caption
 * @param {string[]} columns
 * @returns {(...cells: (string | number)[]) => void}
 */
export function startTable(caption, columns) {
  const formatCell = (cell) =>
    cell.toLocaleString("en", Number.isInteger(cell) ? {} : { maximumSignificantDigits: 3 });
  const printRow = (...cells) => console.log(`| ${cells.map(formatCell).join(" | ")} |`);
  console.log(`${caption}\n`);
  printRow(...columns);
  console.log(`|---|${"--:|".repeat(columns.length - 1)}`);
  return printRow;
}
