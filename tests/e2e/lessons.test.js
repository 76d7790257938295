// Completes each lesson. The numbers that it reports must match the CLI's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clickButton, projectRoot, runPaclab, tempDirectory } from "./harness.js";
import {
  captureCanvas,
  getTableCells,
  getText,
  getUrl,
  openTab,
  server,
  waitForText,
} from "./page-helpers.js";

const formatInteger = (number) => Math.round(number).toLocaleString("en");
const waitForVisible = (page, selector) =>
  page.waitForSelector(selector, { visible: true, timeout: 120_000 });

async function openLesson(context, lessonNumber, title) {
  const page = await openTab(context);
  await page.goto(`${server.url}#lesson=${lessonNumber}`);
  await waitForText(page, "#lesson-title", title);
  return page;
}

async function readExplanation(page) {
  await waitForVisible(page, "#explanation");
  const { answer, facts } = await page.$eval("#explanation", (element) => ({
    answer: element.dataset.answer,
    facts: Array.from(element.querySelectorAll("[data-fact]"), (fact) => [
      fact.dataset.fact,
      fact.textContent,
    ]),
  }));
  assert.ok(facts.length > 0 && facts.every(([, value]) => /\d/.test(value)), String(facts));
  return { answer, ...Object.fromEntries(facts), fullText: await getText(page, "#explanation") };
}

async function submitPrediction(page, choice) {
  await page.locator(`#question [value="${choice}"]`).click();
  await page.click("#run-step");
  return readExplanation(page);
}

async function goToNextLesson(page, title) {
  await clickButton(page, "Next lesson");
  await waitForText(page, "#lesson-title", title);
}

/** Runs the experiment in the page's URL with the CLI. Returns its first condition's results. */
const rerunOnCommandLine = async (page) =>
  runPaclab("run", (await getUrl(page)).hash, "--out", join(tempDirectory, "lesson")).conditions[0];

test("lesson 1 evaluates the learner, and then races it against the user", async (context) => {
  const page = await openLesson(context, 1, "You against two numbers");
  await page.click("#run-step");
  assert.equal(
    await page.$eval("#progress", (bar) => bar.dataset.state),
    "idle",
    "training must not start before a prediction is made",
  );
  const trained = await submitPrediction(page, "lower");
  assert.ok(trained.first.startsWith(formatInteger((await rerunOnCommandLine(page)).mean)));
  assert.ok(trained.rule.startsWith(formatInteger(runPaclab("eval", "cautious")[0].mean)));
  assert.match(trained.fullText, /^Not what you predicted.*call it a draw/s);
  await clickButton(page, "See one decision");
  await waitForText(page, "#scope-title", "Evolution after 6,000 games");

  await clickButton(page, "Next question");
  await page.click('#question [value="lower"]');
  await clickButton(page, "Start the race");
  await waitForText(page, "#lesson-status", "Steer");
  await page.keyboard.press("ArrowLeft");
  const race = await readExplanation(page);
  assert.equal(race.you, await getText(page, ".game .game-score"));
  assert.match(race.fullText, /As you predicted/);
  await goToNextLesson(page, "One TD update");
});

test("lesson 2 checks a manual calculation against the TD update", async (context) => {
  const page = await openLesson(context, 2, "One TD update");
  async function submitCalculation(shouldEnterTarget) {
    await waitForVisible(page, '#lesson[data-phase="predicting"] ~ #microscope.concealed');
    const readTerm = async (name) =>
      Number((await getText(page, `[data-term="${name}"] b`)).replace("−", "-"));
    const [reward, gamma, next, value, alpha] = await Promise.all(
      ["reward", "gamma", "next", "value", "alpha"].map(readTerm),
    );
    assert.equal(await getText(page, '[data-term="asked"] b'), "?");
    const target = reward + gamma * next;
    await page.type(
      "#question input",
      (shouldEnterTarget ? target : value + alpha * (target - value)).toFixed(2),
    );
    await page.keyboard.press("Enter");
    return { reward, ...(await readExplanation(page)) };
  }
  const pill = await submitCalculation(false);
  assert.deepEqual(
    [pill.reward, pill.answer, (await getTableCells(page, "#moved")).length],
    [1, "right", 1],
  );
  await clickButton(page, "Next question");
  const death = await submitCalculation(true);
  assert.deepEqual([death.reward, death.answer], [-10, "target"]);
  await clickButton(page, "Next question");
  const network = await submitPrediction(page, "most");
  assert.equal(
    Number(network.moved),
    (await getTableCells(page, "#moved")).filter((row) => row[5] !== "0").length,
  );
  await goToNextLesson(page, "The average lies");
});

test("lesson 3 hides individual runs until a prediction is made", async (context) => {
  const page = await openLesson(context, 3, "The average lies");
  const trend = await submitPrediction(page, "lower");
  assert.ok(
    trend.answer === "lower" &&
      trend.first.startsWith(formatInteger((await rerunOnCommandLine(page)).mean)),
  );
  await clickButton(page, "Next question");
  const meanOnlyImage = await captureCanvas(page, "#curves");
  const runs = await submitPrediction(page, "cliff");
  assert.ok(runs.answer === "cliff" && runs.cliffs > 10);
  assert.ok((await captureCanvas(page, "#curves")).length > 1.5 * meanOnlyImage.length);
  await goToNextLesson(page, "Rewards backfire");
});

test("lesson 4 shows that both reward changes lower the score", async (context) => {
  const page = await openLesson(context, 4, "Rewards backfire");
  const deathPenaltyResult = await submitPrediction(page, "higher");
  assert.deepEqual([deathPenaltyResult.answer, deathPenaltyResult.second], ["lower", "0 ± 0"]);
  await clickButton(page, "Next question");
  const survivalRewardResult = await submitPrediction(page, "lower");
  assert.ok(
    survivalRewardResult.answer === "lower" &&
      survivalRewardResult.first === deathPenaltyResult.first &&
      survivalRewardResult.second !== deathPenaltyResult.second,
  );
  await clickButton(page, "Watch her");
  await waitForText(page, ".game .player", "Paid to live");
  await goToNextLesson(page, "Evolution against TD");
});

test("lesson 5 shows that evolution wins, best fitness is biased, and features matter most", async (context) => {
  const page = await openLesson(context, 5, "Evolution against TD");
  assert.equal((await submitPrediction(page, "higher")).answer, "higher");
  await clickButton(page, "See one generation");
  await page.waitForFunction(() => document.querySelectorAll("#brood button").length === 30);
  await clickButton(page, "Next question");
  const selectionBiasResult = await submitPrediction(page, "same");
  assert.deepEqual(
    [selectionBiasResult.answer, selectionBiasResult.before],
    ["lower", formatInteger((await rerunOnCommandLine(page)).best_of_population)],
  );
  await clickButton(page, "Next question");
  assert.equal((await submitPrediction(page, "many")).answer, "many");
  await goToNextLesson(page, "Learning from ten games");
});

test("lesson 6 shows that ten games learn food and walls, and Finish closes it", async (context) => {
  const page = await openLesson(context, 6, "Learning from ten games");
  const tenGameResult = await submitPrediction(page, "many");
  assert.equal(
    tenGameResult.base,
    formatInteger(runPaclab("eval", "random", "--game", "one-ghost")[0].mean),
  );
  await clickButton(page, "Next question");
  const weights = await submitPrediction(page, "ghost");
  assert.ok(weights.answer === "ghost" && weights.ghost < Math.min(weights.wall, weights.food));
  await clickButton(page, "Next question");
  assert.equal((await submitPrediction(page, "double")).answer, "double");
  await page.click("#teacher-notes summary");
  assert.match(await getText(page, "#teacher-notes"), /About 8 minutes/);
  await clickButton(page, "Finish");
  await page.waitForSelector("#lesson", { hidden: true });
  assert.doesNotMatch((await getUrl(page)).href, /lesson/);
});

test("a lesson explains another seed's result, and handles a change of experiment", async (context) => {
  const page = await openTab(context);
  await page.goto(`${server.url}#Lesson=1&seed=1001`);
  await waitForText(page, "#lesson-title", "You against two numbers");
  const { answer, first } = await submitPrediction(page, "same");
  const [{ ci95 }, [baseline]] = [await rerunOnCommandLine(page), runPaclab("eval", "cautious")];
  assert.ok(first.startsWith(formatInteger((ci95[0] + ci95[1]) / 2)));
  assert.match((await getUrl(page)).hash, /seed=1001/);
  assert.equal(
    answer,
    ci95[0] > baseline.ci95[1] ? "higher" : ci95[1] < baseline.ci95[0] ? "lower" : "same",
  );

  await page.evaluate(() => (location.hash = "lesson=5"));
  await waitForText(page, "#lesson-title", "Evolution against TD");
  await page.click('#question [value="lower"]');
  await page.click("#run-step");
  await clickButton(page, "New seed");
  await waitForText(page, "#lesson-status", "changed or cancelled");
  await page.evaluate(() => (location.hash = "lesson=7"));
  await waitForText(page, "#message", "the lessons are 1 to 6");
});

test("every choice in every lesson has an explanation", () => {
  for (let lessonNumber = 1; lessonNumber <= 6; lessonNumber++) {
    const lesson = readFileSync(
      join(projectRoot, `www/classroom/lessons/${lessonNumber}.html`),
      "utf8",
    );
    for (const step of lesson.split("<section").slice(1)) {
      const findAllValues = (pattern) =>
        Array.from(step.matchAll(pattern), (match) => match[1].split(" ")).flat();
      const explainedChoices = findAllValues(/data-answer="([^"]+)"/g);
      assert.deepEqual(
        findAllValues(/ value="([^"]+)"/g).filter((choice) => !explainedChoices.includes(choice)),
        [],
      );
      assert.ok(explainedChoices.length >= 2 || step.includes("data-include"));
    }
  }
});
