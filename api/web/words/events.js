// A game's last event as a message: its `text`, and its `tone` unless that is plain.

import { PUZZLE_UIS } from "../puzzles/index.js";
import { problemText } from "./problems.js";
import { describeWin } from "./score.js";
import { movesText, sentences } from "./text.js";
import { describeTurn } from "./turns.js";

const DISCARDED = "What you entered after that was discarded.";

function failure({ code, mayHaveActed }) {
  if (code === "invalid_request") return "Nothing was played: that holds no moves, or far too many.";
  return sentences(problemText({ code }), mayHaveActed ? "That may or may not have got through." : "Nothing was played.");
}

const MESSAGES = {
  opened(_, game) {
    if (game.status === "playing") return { text: PUZZLE_UIS[game.puzzle].introduction };
    return { text: game.status === "quit" ? "This game was quit. Reset it to play again." : "This game is solved." };
  },
  advice: ({ advice }) => ({ text: advice }),
  over: () => ({ text: "This game is over, so nothing was played. Reset it to play again.", tone: "note" }),
  turn: ({ turn, typed }, game) => describeTurn(game, turn, typed),
  undone: ({ undone }) => ({ text: `Took back ${undone.join(" ")}.` }),
  thinking: () => ({ text: "Thinking…" }),
  hint({ hint: { move, moves_left, optimal } }, game) {
    const toGo = `${optimal ? "" : "At most "}${movesText(moves_left)} to go.`;
    return { text: `Hint: ${PUZZLE_UIS[game.puzzle].describeMove(move)} (${move}). ${toGo}`, tone: "note" };
  },
  showing: ({ length }) => ({ text: `Showing a solution in ${movesText(length)}. It is not being played.`, tone: "note" }),
  shown: () => ({ text: "Your game is as you left it.", tone: "plain" }),
  failed: ({ problem }) => ({ text: failure(problem), tone: "bad" }),
  reconnected: ({ after }) => ({
    text: sentences("Connected again. Nothing was played: the board is as you left it.", after.discarded && DISCARDED),
    tone: "note",
  }),
  elsewhere: () => ({ text: "This game went on elsewhere. Here it is as it stands.", tone: "note" }),
};

export function describeEvent({ lastEvent: event, game, win }) {
  const { text, tone } = MESSAGES[event.kind](event, game);
  const suffix = sentences(
    event.discarded && DISCARDED,
    event.stale && "What you entered was meant for the board before, so it was not played.",
    event.expired && "Your Reset had waited too long, so it was discarded, with anything after it.",
  );
  if (win && !tone && !suffix) {
    const { title, detail } = describeWin(game, win);
    return { text: sentences(title, detail), tone: "win" };
  }
  const prefix = event.late && "The answer was lost, but what you did got through.";
  return { text: sentences(prefix, text, suffix), tone: tone ?? (prefix || suffix ? "note" : "plain") };
}
