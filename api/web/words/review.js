// A review in sentences. Nothing is called a mistake, or free of them, without a proof.

import { PUZZLE_UIS } from "../puzzles/index.js";
import { movesText, numberText, sentences } from "./text.js";

/** @import { Game } from "../schemas.d.ts" */
/** @import { ReviewState, ReviewTotals, Step } from "../state/review.js" */
/** @import { Message } from "./text.js" */

/** @param {Step} step */
const toGo = ({ moves_left, optimal }) => `${optimal ? "" : "at most "}${movesText(moves_left)} to go`;

/** @param {Game} game */
export function helpWarning({ status }) {
  return status === "solved"
    ? "A review counts as help. This win stays unaided, but if you reset this game, later wins count as “with help”."
    : "A review counts as help, so a win of this game will count as “with help”.";
}

/** @param {ReviewTotals} totals */
export function reviewSummary({ solved, move_count, par, lost, first_mistake, exact }) {
  const first = first_mistake && `The first ${exact ? "" : "proven "}mistake was move ${numberText(first_mistake)}.`;
  if (move_count === 0) return "No moves have been played yet.";
  if (exact && lost === 0) return solved ? "A perfect game: every move led closer." : "No move lost so far.";
  if (exact) return sentences(`${movesText(lost)} lost${solved ? "" : " so far"}.`, first);
  const over = `${movesText(lost)} over ${par.optimal ? "par" : "the best known"}`;
  return sentences(
    lost > 0 && (solved ? `${over}.` : `From here, the shortest way found ends ${over}.`),
    first || "No move is a proven mistake.",
    "Some distances are only the best known.",
  );
}

/**
 * The board that is shown, by the move that was played from it.
 * @param {ReviewState} review @returns {Message}
 */
export function describeStep({ game, step, nextStep, totals }) {
  if (!nextStep) return { text: totals.solved ? `Solved in ${movesText(step.number)}.` : `You got this far, with ${toGo(step)}.` };
  const { number, move, lost, better } = nextStep;
  /** @param {string} each */
  const named = (each) => `${PUZZLE_UIS[game.puzzle].describeMove(each)} (${each})`;
  const played = `Move ${numberText(number)}, ${named(move)},`;
  if (lost === null) return { text: `${played} is not proven right or wrong. It left ${toGo(nextStep)}.` };
  if (lost === 0) return { text: `${played} ${nextStep.moves_left ? `led closer: ${toGo(nextStep)}` : "reached the goal"}.` };
  return { text: sentences(`${played} lost ${movesText(lost)}.`, better && `Better: ${named(better)}.`), tone: "note" };
}
