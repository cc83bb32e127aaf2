// A game's last event as a message.

import { PUZZLE_UIS } from "../puzzles/index.js";
import { problemText } from "./problems.js";
import { describeWin } from "./score.js";
import { movesText, sentences } from "./text.js";
import { describeTurn } from "./turns.js";

/** @import { Problem } from "../network/http.js" */
/** @import { Game } from "../schemas.d.ts" */
/** @import { GameEvent, GameState } from "../state/game.js" */
/** @import { Message } from "./text.js" */

const DISCARDED = "What you entered after that was discarded.";

/** @param {Problem} problem */
function failure({ code, mayHaveActed }) {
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
    case "failed":
      return { text: failure(event.problem), tone: "bad" };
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
  const prefix = event.late && "The answer was lost, but what you did got through.";
  return { text: sentences(prefix, text, suffix), tone: tone ?? (prefix || suffix ? "note" : "plain") };
}
