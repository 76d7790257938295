// The benchmark. Arguments: the parts to run; by default, all but `soak`.
import { cpus } from "node:os";
import { launchBrowser, loadLibrary, startServer } from "../tests/e2e/harness.js";
import { benchmarkClassroom } from "./speed/classroom.js";
import { benchmarkCharts, benchmarkFiles } from "./speed/files.js";
import { benchmarkFigures } from "./speed/figures.js";
import { benchmarkEvaluation, benchmarkPresets, benchmarkTraining } from "./speed/interfaces.js";
import { benchmarkSamples } from "./speed/samples.js";
import {
  benchmarkFrames,
  benchmarkLoad,
  benchmarkMemory,
  benchmarkSoak,
} from "./speed/responsiveness.js";
import { benchmarkRuns, benchmarkWorkers } from "./speed/workers.js";

const DEFAULT_PARTS = {
  training: benchmarkTraining,
  presets: benchmarkPresets,
  evaluation: benchmarkEvaluation,
  workers: benchmarkWorkers,
  runs: benchmarkRuns,
  samples: benchmarkSamples,
  figures: benchmarkFigures,
  charts: benchmarkCharts,
  files: benchmarkFiles,
  classroom: benchmarkClassroom,
  frames: benchmarkFrames,
  load: benchmarkLoad,
  memory: benchmarkMemory,
};
const PARTS = { ...DEFAULT_PARTS, soak: benchmarkSoak };

const partNames = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(DEFAULT_PARTS);
const unknownPart = partNames.find((name) => !Object.hasOwn(PARTS, name));
if (unknownPart) {
  console.error(`unknown part "${unknownPart}"; choose from ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}

await loadLibrary();
const server = await startServer();
const browser = await launchBrowser();
try {
  console.log(
    `${cpus().length} x ${cpus()[0].model}, Node ${process.version}, ${await browser.version()}`,
  );
  for (const name of partNames) {
    console.log(`\n## ${name}\n`);
    await PARTS[name]({ browser, url: server.url });
  }
} finally {
  await browser.close();
  server.close();
}
