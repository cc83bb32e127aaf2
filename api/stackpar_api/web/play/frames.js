// Boards that are shown in passing, in place of the game's own.

import { asProblem } from "../http/send.js";
import { pause } from "../page/time.js";
import { askForSolution } from "./network.js";

/** @import { Board, Game } from "../schemas.d.ts" */
/** @import { SyncedGame } from "./synced-game.js" */

/** @typedef {{ board: Board, moveCount: number }} Frame */

const SOLUTION_INTERVAL = 450;
const SOLUTION_PART = 500;

/**
 * The boards on the way to a turn's end, faster when there are many.
 * @param {Game} game @param {Board[]} boards
 */
export async function* turnFrames(game, boards) {
  for (const [index, board] of boards.slice(0, -1).entries()) {
    yield { board, moveCount: game.move_count + index + 1 };
    await pause(Math.min(170, 3000 / boards.length));
  }
}

/**
 * A solution, from the start if the game is over. Its frames also tell its `length`.
 * @param {SyncedGame} synced @param {AbortSignal} signal
 */
export async function* solutionFrames(synced, signal) {
  const { status, board: current, start, move_count } = synced.game;
  const from = status === "playing" ? "current" : "start";
  const [first, played] = from === "current" ? [current, move_count] : [start, 0];
  for (let offset = 0, length = 1; offset < length; offset += SOLUTION_PART) {
    const solution = await synced.ask((game) => askForSolution(game, { from, offset, limit: SOLUTION_PART, seconds: 2 }, signal));
    // The search may have lowered the par. The solution has counted, so it is shown even if that cannot be learned.
    await synced.refresh({ signal }).catch(asProblem);
    if (signal.aborted) return;
    length = solution.length;
    if (offset === 0) yield { board: first, moveCount: played, length };
    for (const [index, board] of solution.boards.entries()) {
      await pause(SOLUTION_INTERVAL, signal);
      if (signal.aborted) return;
      yield { board, moveCount: played + offset + index + 1, length };
    }
  }
  await pause(3 * SOLUTION_INTERVAL, signal);
}
