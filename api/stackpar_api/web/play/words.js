// A game's last event as a message.

import { describeWin } from "../games/words.js";
import { problemText } from "../http/words.js";
import { capitalised, movesText, numberText, sentences } from "../page/words.js";
import { PUZZLE_UIS } from "../puzzles/index.js";

/** @import { Problem } from "../http/send.js" */
/** @import { Message } from "../page/words.js" */
/** @import { PuzzleUi } from "../puzzles/ui.d.ts" */
/** @import { Board, Game, RejectedMove } from "../schemas.d.ts" */
/** @import { OwedHelp } from "./memory.js" */
/** @import { GameEvent, GameState, Turn } from "./state.js" */

const DISCARDED = "What you entered after that was discarded.";

/** @param {Problem} problem @param {OwedHelp["kind"]} [help] */
function failure({ code, mayHaveActed }, help) {
  if (help) return sentences(`No ${help} came.`, problemText({ code }), mayHaveActed && "If it has counted as help, you will still get it.");
  if (code === "invalid_request") return "Nothing was played: that holds no moves, or far too many.";
  return sentences(problemText({ code }), mayHaveActed ? "That may or may not have got through." : "Nothing was played.");
}

/** @param {GameEvent} event @param {Game} game @returns {Message} */
function messageFor(event, game) {
  switch (event.kind) {
    case "opened":
      if (game.status === "playing") return { text: PUZZLE_UIS[game.puzzle].introduction };
      return { text: game.status === "quit" ? "This game was quit. Reset it to play again." : "This game is solved." };
    case "advice":
      return { text: event.advice };
    case "over":
      return { text: "This game is over, so nothing was played. Reset it to play again.", tone: "note" };
    case "turn":
      return describeTurn(game, event.turn, event.typed);
    case "undone":
      return { text: `Took back ${event.undone.join(" ")}.` };
    case "thinking":
      return { text: "Thinking…" };
    case "hint": {
      const { move, moves_left, optimal } = event.hint;
      const toGo = `${optimal ? "" : "At most "}${movesText(moves_left)} to go.`;
      return { text: `Hint: ${PUZZLE_UIS[game.puzzle].describeMove(move)} (${move}). ${toGo}`, tone: "note" };
    }
    case "showing":
      return { text: `Showing a solution in ${movesText(event.length)}. It is not being played.`, tone: "note" };
    case "shown":
      return { text: "Your game is as you left it.", tone: "plain" };
    case "solutionLost":
      return { text: "The solution was not shown, but has counted as help.", tone: "note" };
    case "failed":
      return { text: failure(event.problem, event.help), tone: "bad" };
    case "reconnected": {
      const outcome = event.mayStillArrive
        ? "What you did has not got through so far. If it still does, the board will show it."
        : "Nothing was played: the board is as you left it.";
      return { text: sentences("Connected again.", outcome, event.wasDiscarded && DISCARDED), tone: "note" };
    }
    case "elsewhere":
      return { text: "This game went on elsewhere. Here it is as it stands.", tone: "note" };
  }
}

/** @param {GameState} state @returns {Message} */
export function describeEvent({ lastEvent: event, game, win }) {
  const { text, tone } = messageFor(event, game);
  const suffix = sentences(
    event.discarded && DISCARDED,
    event.stale && "What you entered was meant for the board before, so it was not played.",
    event.expired && "Your Reset had waited too long, so it was discarded, with anything after it.",
  );
  if (win && !tone && !suffix) {
    const { title, detail } = describeWin(game, win);
    // Whether a challenge's win is one to be congratulated on is told beside it, once that is known.
    return { text: sentences(!game.challenge && title, detail), tone: "win" };
  }
  const prefix = event.late && (event.kind === "hint" ? "This came late." : "The answer was lost, but what you did got through.");
  return { text: sentences(prefix, text, suffix), tone: tone ?? (prefix || suffix ? "note" : "plain") };
}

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
function describeTurn(game, { applied, rejected, skipped, ignored, boards }, typed) {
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

/** What help will mean for a game that has had none. @param {Game} game */
export function helpWarning({ status, best }) {
  if (status === "solved") return "This win stays unaided. If you reset the game, every later win counts as “with help”.";
  return sentences("From then on, a win of this game counts as “with help”, even after a reset.", best !== null && "Your earlier win stays unaided.");
}

/** @param {Game} game @param {number} undone */
export function resetWarning({ status, move_count: played }, undone) {
  if (status === "solved") return "The board goes back to the start. Your win stays, and you can still review it.";
  return sentences(
    played && `Your ${movesText(played)} will be cleared, and Undo cannot bring ${played === 1 ? "it" : "them"} back.`,
    undone && `The ${movesText(undone)} that you could redo will be gone.`,
  );
}
