// Boards that are shown in passing, in place of the game's own. A frame is a board and its move count.

import { askForSolution } from "../network/api.js";
import { pause } from "../time.js";

const WATCH_PACE = 450;
const WATCH_PART = 500;

/** The boards on the way to a turn's end, faster when there are many. */
export async function* passageFrames(game, boards) {
  for (const [index, board] of boards.slice(0, -1).entries()) {
    yield { board, moveCount: game.move_count + index + 1 };
    await pause(Math.min(170, 3000 / boards.length));
  }
}

/** A solution, from the start if the game is over. Its frames also tell its `length`. */
export async function* solutionFrames(replica, signal) {
  const { status, board: current, start, move_count } = replica.game;
  const [from, first, played] = status === "playing" ? ["current", current, move_count] : ["start", start, 0];
  for (let offset = 0, length = 1; offset < length; offset += WATCH_PART) {
    const part = { from, offset, limit: WATCH_PART, seconds: 2, boards: true };
    const solution = await replica.ask((game) => askForSolution(game, part, signal));
    // The search may have lowered the par.
    await replica.refresh({ signal });
    length = solution.length;
    if (offset === 0) yield { board: first, moveCount: played, length };
    for (const [index, board] of solution.boards.entries()) {
      await pause(WATCH_PACE, signal);
      if (signal.aborted) return;
      yield { board, moveCount: played + offset + index + 1, length };
    }
  }
  await pause(3 * WATCH_PACE, signal);
}
