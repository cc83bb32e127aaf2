// The play panel during a review.

import { problemText } from "../http/words.js";
import { byId, inputById, setEnabled, setText } from "../page/dom.js";
import { drawScore, enterMode, say, showBusy } from "../page/panel.js";
import { drawStepper, ReadOnlyBoard } from "../page/stepper.js";
import { numberText } from "../page/words.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { drawGraph } from "./graph.js";
import { isMistake } from "./state.js";
import { attemptName, describeStep, reviewSummary } from "./words.js";

/** @import { Verdict } from "../puzzles/marks.js" */
/** @import { Mark } from "../puzzles/ui.d.ts" */
/** @import { PuzzleInfo } from "../schemas.d.ts" */
/** @import { MoveStep, ReviewState, Step } from "./state.js" */

/** @type {Verdict[]} */
const VERDICT_BY_LOSS = ["closer", "level", "further"];

/**
 * The move that was played from this board, and beside a mistake the better one.
 * @param {MoveStep | undefined} step @returns {Mark[]}
 */
function marksFor(step) {
  if (!step) return [];
  if (step.lost && step.hinted) return step.better ? [{ move: step.better, verdict: "closer" }] : [];
  const played = { move: step.move, verdict: step.lost === null ? "unknown" : (VERDICT_BY_LOSS[step.lost] ?? "unknown") };
  return isMistake(step) && step.better ? [played, { move: step.better, verdict: "closer" }] : [played];
}

export class ReviewScreen {
  #board;
  /** @type {Step[] | undefined} */
  #graphedSteps;

  /** @param {PuzzleInfo} puzzle @param {ReviewState} review */
  constructor(puzzle, { game, attempts }) {
    const subtitle = PUZZLE_UIS[game.puzzle].subtitle(game);
    enterMode("review", `Review of ${puzzle.title}, ${subtitle}`);
    setText("title", "Review");
    setText("subtitle", `${puzzle.title} · ${subtitle}`);
    byId("attempts").replaceChildren(...attempts.map((each) => new Option(attemptName(each), String(each.attempt))));
    byId("attempts").hidden = attempts.length === 0;
    this.#board = new ReadOnlyBoard(game);
  }

  /** @param {ReviewState} review */
  draw(review) {
    const { game, totals, steps, step, nextStep, position, failure, isLoading } = review;
    if (steps !== this.#graphedSteps) drawPart(review);
    this.#graphedSteps = steps;
    this.#board.show(game, step.board, marksFor(nextStep));
    drawScore(position, totals.par);
    drawStepper(inputById("graph-slider"), review);
    showBusy(isLoading);
    if (!isLoading) inputById("attempts").value = String(game.attempt);
    if (failure) say({ text: problemText(failure.problem), tone: "bad" }, { "Try again": failure.retry });
    else say(isLoading ? { text: "Reviewing…" } : describeStep(review));
  }
}

/** @param {ReviewState} review */
function drawPart(review) {
  const { length, span } = review;
  drawGraph(review);
  setText("review-summary", reviewSummary(review));
  byId("next-mistake").hidden = review.firstMistake === null;
  byId("parts").hidden = span.first === 0 && span.last === length;
  setText("part", `Moves ${numberText(span.first + 1)} to ${numberText(span.last)} of ${numberText(length)}`);
  setEnabled({ "earlier-part": span.first > 0, "later-part": span.last < length });
}
