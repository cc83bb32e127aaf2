// A review in sentences. Nothing is called a mistake, or free of them, without a proof.

import { movesText, numberText, sentences } from "../page/words.js";
import { PUZZLE_UIS } from "../puzzles/index.js";

/** @import { Message } from "../page/words.js" */
/** @import { Attempt } from "../schemas.d.ts" */
/** @import { ReviewState, Step } from "./state.js" */

/** @param {Step} step */
const toGo = ({ moves_left, optimal }) => `${optimal ? "" : "at most "}${movesText(moves_left)} to go`;

/** @param {Attempt} attempt */
export const attemptName = ({ attempt, status, move_count }) => `Attempt ${attempt}: ${status === "solved" ? "won in " : ""}${movesText(move_count)}`;

/** @param {ReviewState} review */
export function reviewSummary(review) {
  const { totals: { solved, move_count, lost, exact }, moves, firstMistake } = review;
  if (move_count === 0) return "No moves have been played yet.";
  const byHints = sum(moves.map((step) => (step.hinted ? step.lost : 0)));
  const hints = byHints > 0 && `Hints that were not proven cost ${movesText(byHints)}.`;
  if (!exact) return sentences(unprovenSummary(review), hints);
  if (lost === 0) return solved ? "A perfect game: every move led closer." : "No move lost so far.";
  return sentences(`${movesText(lost)} lost${solved ? "" : " so far"}.`, hints, firstMistake && `The first mistake was move ${numberText(firstMistake)}.`);
}

/** @param {(number | null)[]} numbers */
const sum = (numbers) => numbers.reduce((/** @type {number} */ total, each) => total + (each ?? 0), 0);

/** One sentence of what is known, if anything is, and one of what is not. @param {ReviewState} review */
function unprovenSummary({ totals: { solved, move_count, lost }, moves }) {
  const detours = moves.filter(({ detour }) => detour > 0);
  const wasted = sum(detours.map(({ detour }) => detour));
  // What a detour lost is known as a whole, whatever is known of its moves.
  const others = moves.filter(({ number }) => !detours.some((first) => number >= first.number && number < first.number + first.detour));
  // A shorter win proves a loss, though not where. A longer way found from an unfinished board proves nothing.
  const known = Math.max(solved ? lost : 0, wasted + sum(others.map((step) => step.lost)));
  const unjudged = moves.length === move_count && others.filter((step) => step.lost === null).length;
  const cause = `${unjudged ? `${numberText(unjudged)} of ${movesText(move_count)}` : "some moves"} could not be judged`;
  if (known === 0) return `It is not known whether any move was lost: ${cause}.`;
  const how = wasted > 0 ? `, ${wasted === known ? "" : `${numberText(wasted)} of them `}by returning to an earlier board` : "";
  return `At least ${movesText(known)} lost${how}. ${moves.some(({ lost, detour }) => lost || detour) ? "Whether there are more" : "Where"} is not known: ${cause}.`;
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
