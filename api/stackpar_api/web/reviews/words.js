// A review in sentences. Nothing is called a mistake, or free of them, without a proof.

import { movesText, numberText, sentences } from "../page/words.js";
import { PUZZLE_UIS } from "../puzzles/index.js";

/** @import { Message } from "../page/words.js" */
/** @import { Game } from "../schemas.d.ts" */
/** @import { ReviewState, Step } from "./state.js" */

/** @param {Step} step */
const toGo = ({ moves_left, optimal }) => `${optimal ? "" : "at most "}${movesText(moves_left)} to go`;

/** @param {Game} game */
export function helpWarning({ status }) {
  return status === "solved"
    ? "A review counts as help. This win stays unaided, but if you reset this game, later wins count as “with help”."
    : "A review counts as help, so a win of this game will count as “with help”.";
}

/** @param {ReviewState} review */
export function reviewSummary({ totals: { solved, move_count, par, lost, exact }, moves, firstMistake }) {
  if (move_count === 0) return "No moves have been played yet.";
  if (exact && lost === 0) return solved ? "A perfect game: every move led closer." : "No move lost so far.";
  const first = firstMistake && `The first ${exact ? "" : "proven "}mistake was move ${numberText(firstMistake)}.`;
  const byHints = moves.reduce((sum, step) => sum + (step.hinted ? (step.lost ?? 0) : 0), 0);
  const hints = byHints > 0 && `Hints that were not proven cost ${movesText(byHints)}.`;
  if (exact) return sentences(`${movesText(lost)} lost${solved ? "" : " so far"}.`, hints, first);
  const over = `${movesText(lost)} over ${par.optimal ? "par" : "the best known"}`;
  const wasted = moves.reduce((sum, { detour }) => sum + detour, 0);
  const unjudged = moves.length === move_count && moves.filter((step) => step.lost === null).length;
  return sentences(
    `This review is not complete: ${unjudged ? `${numberText(unjudged)} of ${movesText(move_count)}` : "some moves"} could not be judged, and may be mistakes.`,
    lost > 0 && (solved ? `${over}.` : `From here, the shortest way found ends ${over}.`),
    wasted > 0 && `Returning to an earlier board wasted ${movesText(wasted)}.`,
    hints,
    !wasted && first,
  );
}

/**
 * The board that is shown, by the move that was played from it.
 * @param {ReviewState} review @returns {Message}
 */
export function describeStep({ game, step, nextStep, totals }) {
  if (!nextStep) return { text: totals.solved ? `Solved in ${movesText(step.number)}.` : `You got this far, with ${toGo(step)}.` };
  const { number, move, lost, better, hinted, detour } = nextStep;
  /** @param {string} each */
  const named = (each) => `${PUZZLE_UIS[game.puzzle].describeMove(each)} (${each})`;
  const played = `Move ${numberText(number)}, ${named(move)},`;
  if (detour) {
    const back = `After move ${numberText(number + detour - 1)} you were back on this board.`;
    return { text: `${played} began a detour that wasted ${movesText(detour)}. ${back}`, tone: "note" };
  }
  if (lost && hinted) return { text: `${played} came from a hint, and is no mistake of yours. A shorter way has been found since.` };
  if (lost === null) return { text: `${played} is not proven right or wrong. It left ${toGo(nextStep)}.` };
  if (lost === 0) return { text: `${played} ${nextStep.moves_left ? `led closer: ${toGo(nextStep)}` : "reached the goal"}.` };
  return { text: sentences(`${played} lost ${movesText(lost)}.`, better && `Better: ${named(better)}.`), tone: "note" };
}
