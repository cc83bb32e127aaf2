// What a spectator is told.

import { problemText } from "../http/words.js";
import { movesText, numberText } from "../page/words.js";
import { PUZZLE_UIS } from "../puzzles/index.js";

/** @import { Message } from "../page/words.js" */
/** @import { Spectator } from "./state.js" */

/** @param {Spectator} spectator @returns {Message} */
export function describeSpectating({ game, connection, problem, isReplaying, position, length, step }) {
  if (problem) return { text: `The moves could not be loaded. ${problemText(problem)}`, tone: "bad" };
  if (isReplaying) {
    const move = `move ${numberText(position)} of ${numberText(length)}`;
    return { text: `Replay: ${step.move ? `${move}, ${PUZZLE_UIS[game.puzzle].describeMove(step.move)}` : "the start"}.` };
  }
  if (connection === "lost") return { text: "The connection is lost, so this board may be behind. Trying again…", tone: "bad" };
  const moves = movesText(game.move_count);
  if (game.status === "solved") return { text: `Solved in ${moves}!`, tone: "note" };
  return { text: game.status === "quit" ? `Quit after ${moves}.` : `Watching live: ${moves} so far.` };
}
