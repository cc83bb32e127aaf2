// Which legal moves lead closer to the goal. It asks beside the player's input, which never waits for it.

import { asProblem } from "../http/send.js";
import { readStored, store } from "../page/storage.js";
import { noteHint, positionOf } from "./memory.js";
import { askForOptions } from "./network.js";

/** @import { Problem } from "../http/send.js" */
/** @import { Verdict } from "../puzzles/marks.js" */
/** @import { Mark } from "../puzzles/ui.d.ts" */
/** @import { Game, Hint, MoveOption } from "../schemas.d.ts" */

/**
 * Without a proof of both distances, a move is at best on the shortest known way.
 * @param {MoveOption} option @param {Hint} hint @returns {Verdict}
 */
function verdictOn(option, hint) {
  const change = option.moves_left - hint.moves_left;
  if (!option.optimal || !hint.optimal) return change < 0 ? "promising" : "unknown";
  return change < 0 ? "closer" : change === 0 ? "level" : "further";
}

export class MoveColours {
  isOn;
  /** Each legal `move` with its `verdict`, once they are known. @type {Mark[]} */
  marks = [];
  /** What kept them from being known, or null. @type {Problem | null} */
  problem = null;
  #game;
  /** @type {string | null} */
  #position = null;
  #asking = new AbortController();
  #onAnswer;

  /**
   * `onAnswer` gets the game as the service then had it, or nothing after a failure.
   * @param {Game} game @param {(game?: Game) => void} onAnswer
   */
  constructor(game, onAnswer) {
    this.#game = game;
    this.#onAnswer = onAnswer;
    // It is help, so it never carries over to another game.
    this.isOn = game.assisted && readStored("guided") === game.id;
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    this.isOn = isOn;
    store("guided", isOn ? this.#game.id : null);
  }

  /** Keeps up with the game, and asks once for each position. @param {Game} game */
  follow(game) {
    this.#game = game;
    const position = this.isOn && game.status === "playing" ? positionOf(game) : null;
    if (position === this.#position) return;
    this.forget();
    this.#position = position;
    if (position) this.#ask(game, this.#asking.signal);
  }

  forget() {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.#position = null;
    this.marks = [];
    this.problem = null;
  }

  /** @param {Game} game @param {AbortSignal} signal */
  async #ask(game, signal) {
    try {
      const hint = await askForOptions(game, signal);
      if (signal.aborted) return;
      // A move may have overtaken the question.
      if (positionOf(hint.game) !== this.#position) return this.#onAnswer(hint.game);
      noteHint(hint);
      this.marks = hint.options.map((option) => ({ move: option.move, verdict: verdictOn(option, hint) }));
      this.#onAnswer(hint.game);
    } catch (error) {
      if (signal.aborted) return;
      this.problem = asProblem(error);
      this.#onAnswer();
    }
  }
}
