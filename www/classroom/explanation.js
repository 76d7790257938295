// Picks the paragraphs of a lesson that fit the result that came, and fills in its numbers.
import { create } from "../dom.js";
import { markTerms } from "../terms.js";

/**
 * @param {HTMLElement} explanation
 * @param {HTMLElement} result The lesson's words for every answer.
 * @param {import("../../pkg/paclab.js").Outcome} outcome
 * @param {string | null | undefined} predicted None for a sum by hand.
 */
export function renderExplanation(explanation, result, outcome, predicted) {
  const facts = new Map(outcome.facts);
  const parts = /** @type {Element} */ (result.cloneNode(true));
  for (const part of parts.querySelectorAll("[data-answer]")) {
    if (!part.getAttribute("data-answer")?.split(" ").includes(outcome.answer)) part.remove();
  }
  for (const fact of parts.querySelectorAll("[data-fact]")) {
    fact.textContent = facts.get(fact.getAttribute("data-fact") ?? "") ?? "";
  }
  const isRight = outcome.answer === (predicted ?? "right");
  const words = predicted
    ? ["Not what you predicted.", "✓ As you predicted."]
    : ["Not quite.", "✓ Right."];
  const verdict = create(
    "p",
    { className: `verdict${isRight ? " right" : ""}` },
    words[Number(isRight)],
  );
  explanation.replaceChildren(verdict, ...parts.children);
  explanation.dataset.answer = outcome.answer;
  markTerms(explanation);
}
