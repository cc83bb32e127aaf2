// The play panel during a review.

import { PUZZLE_UIS } from "../puzzles/index.js";
import { problemText } from "../words/problems.js";
import { describeStep, reviewSummary } from "../words/review.js";
import { numberText } from "../words/text.js";
import { byId, setEnabled, setText } from "./dom.js";
import { drawGraph } from "./graph.js";
import { say } from "./message.js";
import { drawScore, enterMode, ReadOnlyBoard, showBusy } from "./panel.js";
import { drawStepper } from "./stepper.js";

const VERDICT_BY_LOSS = ["closer", "level", "further"];

/** The move that was played from this board, and beside a mistake the better one. */
function marksFor(step) {
  if (!step) return [];
  const played = { move: step.move, verdict: VERDICT_BY_LOSS[step.lost] ?? "unknown" };
  return step.lost > 0 && step.better ? [played, { move: step.better, verdict: "closer" }] : [played];
}

export class ReviewScreen {
  #board;
  #graphedSteps;

  constructor(puzzle, game) {
    const subtitle = PUZZLE_UIS[game.puzzle].subtitle(game);
    enterMode("review", `Review of ${puzzle.title}, ${subtitle}`);
    setText("title", "Review");
    setText("subtitle", `${puzzle.title} · ${subtitle}`);
    this.#board = new ReadOnlyBoard(game);
  }

  draw(review) {
    const { game, totals, steps, step, nextStep, position, failure, isLoading } = review;
    if (steps !== this.#graphedSteps) drawPart(review);
    this.#graphedSteps = steps;
    this.#board.show(game, step.board, marksFor(nextStep));
    drawScore(position, totals.par);
    drawStepper(byId("graph-slider"), review);
    showBusy(isLoading);
    if (failure) say({ text: problemText(failure.problem), tone: "bad" }, { "Try again": failure.retry });
    else say(isLoading ? { text: "Reviewing…" } : describeStep(review));
  }
}

function drawPart(review) {
  const { totals, length, span } = review;
  drawGraph(review);
  setText("review-summary", reviewSummary(totals));
  byId("next-mistake").hidden = totals.first_mistake === null;
  byId("parts").hidden = span.first === 0 && span.last === length;
  setText("part", `Moves ${numberText(span.first + 1)} to ${numberText(span.last)} of ${numberText(length)}`);
  setEnabled({ "earlier-part": span.first > 0, "later-part": span.last < length });
}
