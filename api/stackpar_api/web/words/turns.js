// What became of a turn: what was played, refused and dropped.

import { PUZZLE_UIS } from "../puzzles/index.js";
import { capitalised, movesText, numberText, sentences } from "./text.js";

/** @import { PuzzleUi } from "../puzzles/ui.d.ts" */
/** @import { Board, Game, RejectedMove } from "../schemas.d.ts" */
/** @import { Turn } from "../state/game.js" */
/** @import { Message } from "./text.js" */

const MOST_LISTED = 8;
/** For so many moves of an attempt, the page also says what can be done next. */
const MOVES_WITH_TIPS = 3;

/** @param {string[]} moves */
function listed(moves) {
  const more = moves.length - MOST_LISTED;
  return moves.slice(0, MOST_LISTED).join(" ") + (more > 0 ? ` and ${numberText(more)} more` : "");
}

/** @param {RejectedMove} rejected @param {PuzzleUi} ui @param {boolean} typed */
function refusal({ move, reason, detail }, ui, typed) {
  if (reason === "malformed_move") return `'${move}' is not a move. ${ui.typingAdvice}`;
  // The service begins with the move in notation, which someone who tapped has never seen. It may end with advice for programs.
  const why = detail.replace(/^\S+: /, "").replace(/\. .*first_peg.*/, ".");
  return typed ? `Refused ${move}: ${why}` : capitalised(why);
}

/** @param {Game} game @param {Board[]} boards */
function passedGoal(game, boards) {
  const index = boards.findLastIndex((board) => JSON.stringify(board) === JSON.stringify(game.goal));
  if (index < 0 || game.status === "solved") return null;
  const since = movesText(boards.length - 1 - index);
  return `You passed through the goal and left it, and only the end of a turn counts. Undo ${since} to win.`;
}

/** @param {Game} game @param {Turn} turn @param {boolean} typed @returns {Message} */
export function describeTurn(game, { applied, rejected, skipped, ignored, boards }, typed) {
  const ui = PUZZLE_UIS[game.puzzle];
  const read = applied.length + (rejected ? 1 : 0) + skipped.length;
  const warnings = sentences(
    rejected && refusal(rejected, ui, typed),
    skipped.length && `Not played after it: ${listed(skipped)}.`,
    ignored.length && `Only ${movesText(read)} at a time, so not played: ${listed(ignored)}.`,
    passedGoal(game, boards),
  );
  if (warnings) {
    const played = typed ? `Played ${listed(applied) || "nothing"}.` : applied.length && `Played ${movesText(applied.length)}.`;
    return { text: sentences(game.status === "solved" && "Solved!", played, warnings), tone: rejected ? "bad" : "note" };
  }
  if (typed && applied.length > 1) return { text: `Played ${listed(applied)}.` };
  const tip = !typed && game.move_count <= MOVES_WITH_TIPS && ui.tip(game);
  return { text: sentences(`Move ${numberText(game.move_count)}: ${ui.describeMove(applied[applied.length - 1])}.`, tip) };
}

/** @param {number} played @param {number} undone */
export function resetWarning(played, undone) {
  return sentences(
    played && `Your ${movesText(played)} will be cleared, and Undo cannot bring ${played === 1 ? "it" : "them"} back.`,
    undone && `The ${movesText(undone)} that you could redo will be gone.`,
  );
}
