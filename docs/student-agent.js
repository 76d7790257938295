// A student's homework on the JavaScript library: write an agent, measure it, tune it, hand it in.
// From the project's folder: node docs/student-agent.js my-agent.json
import { writeFileSync } from "node:fs";
import init, { Game } from "../pkg/paclab.js";

await init();

// 1. An agent is a weight for each feature. List them in the order of docs/features.md.
const guess = { safe_junctions: 1, threat: -1, pill_ahead: 1, prey: 0, turns_back: 0 };
const names = Object.keys(guess);

/**
 * @param {number[]} weights
 * @param {number} seed
 */
function play(weights, seed) {
  /** @param {{ features: number[] }} move */
  const worth = ({ features }) => features.reduce((sum, x, i) => sum + weights[i] * x, 0);
  const game = new Game({ seed });
  for (let moves; (moves = game.moves(names)).length > 0;) {
    game.step(moves.reduce((best, move) => (worth(move) > worth(best) ? move : best)).move);
  }
  const { score } = game.state();
  game.free();
  return score;
}

// 2. One game says little, so measure many, with a 95% interval.
/**
 * @param {number[]} weights
 * @param {number} firstSeed
 * @param {number} games
 */
function measure(weights, firstSeed, games) {
  const scores = Array.from({ length: games }, (_, i) => play(weights, firstSeed + i));
  const mean = scores.reduce((sum, score) => sum + score) / games;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (games - 1);
  return { mean, margin: 2 * Math.sqrt(variance / games) };
}

// 3. Nudge each weight in turn, and keep whatever scores more on four practice games.
let weights = Object.values(guess);
let best = measure(weights, 1, 4).mean;
for (const step of [1, -0.5]) {
  for (const index of weights.keys()) {
    const nudged = weights.map((weight, i) => weight + (i === index ? step : 0));
    const { mean } = measure(nudged, 1, 4);
    if (mean > best) [weights, best] = [nudged, mean];
  }
}

// 4. The practice score was picked for being high. Measure again, on new seeds.
for (const [label, own] of Object.entries({ guess: Object.values(guess), tuned: weights })) {
  const { mean, margin } = measure(own, 1000, 30);
  console.log(`${label}: ${mean.toFixed(0)} ± ${margin.toFixed(0)} on 30 new games`);
}
console.log(`in practice: ${best.toFixed(0)}, with weights ${weights}`);

// 5. A weighted sum is a controller file. Its last weight is the bias, which changes no choice.
const file = {
  format: "paclab-controller",
  version: 1,
  name: "My agent",
  game: { name: "ms-pacman", rules: "reference", maze: "ms-pacman-1" },
  features: names.map((name) => ({ name, range: [0, 1] })),
  approximator: { linear: { output: "linear", weights: [...weights, 0] } },
};
writeFileSync(process.argv[2] ?? "my-agent.json", JSON.stringify(file, null, 2));
