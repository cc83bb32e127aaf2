// The page's copy of a game, kept in step with the service through lost answers and other tabs.

import { readCurrentAttempt, readGame } from "../games/network.js";
import { asProblem, hasCode } from "../http/send.js";
import { lengthBeatenBy, positionOf } from "./memory.js";

/** @import { SendOptions } from "../http/send.js" */
/** @import { Game } from "../schemas.d.ts" */
/** @import { Change } from "./network.js" */

/**
 * @typedef {object} Win
 * @property {boolean} assisted
 * @property {string} at When it came, by the server's clock.
 * @property {number | null} beaten The best known length that it has beaten.
 * @property {boolean} [isNew]
 */

/** @typedef {{ game: Game, win: Win | null }} GameAndWin */

/** @param {Game} one @param {Game} other */
export const isSamePosition = (one, other) => positionOf(one) === positionOf(other) && one.status === other.status;

/**
 * A game, and its `win` if it is solved.
 * @param {string} id @param {SendOptions} [options] @returns {Promise<GameAndWin>}
 */
export async function readGameAndWin(id, options) {
  const game = await readGame(id, options);
  if (game.status !== "solved") return { game, win: null };
  // The game also changes with help that came after the win. The attempt does not.
  const attempt = game.assisted || game.challenge ? await readCurrentAttempt(game, options) : null;
  const win = { assisted: (attempt ?? game).assisted, at: attempt?.ended_at ?? game.updated_at, beaten: lengthBeatenBy(game) };
  return { game, win };
}

export class SyncedGame {
  game;
  /**
   * Changes to this version that were sent and not answered. One of them may have been made, or yet be.
   * Each looks for its answer, and resolves to a function that applies it, or to null.
   * @type {((options?: SendOptions) => Promise<(() => void) | null>)[]}
   */
  #unanswered = [];

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** Whether a change may still turn out to have been made. */
  get awaitsAnswer() {
    return this.#unanswered.length > 0;
  }

  /** @param {Game} game */
  adopt(game) {
    if (game.version !== this.game.version) this.#unanswered = [];
    this.game = game;
  }

  /**
   * Adopts the latest version if no piece has moved in it, and says whether that was so.
   * @param {SendOptions} [options]
   */
  async refresh(options) {
    const latest = await readGame(this.game.id, options);
    if (!isSamePosition(latest, this.game)) return false;
    this.adopt(latest);
    return true;
  }

  /**
   * Sends `request(game)`. Help raises the version and moves nothing, which is no reason to refuse the player.
   * @template A
   * @param {(game: Game) => Promise<A>} request
   */
  async ask(request) {
    try {
      return await request(this.game);
    } catch (error) {
      if (!hasCode(error, "stale_version") || !(await this.refresh())) throw error;
      return request(this.game);
    }
  }

  /**
   * Resolves to the answer. If that is lost, `readLatest` may find it later for `onLateAnswer`.
   * @template A
   * @param {(game: Game) => Change<A>} prepare @param {(answer: A) => void} onLateAnswer
   */
  change(prepare, onLateAnswer) {
    return this.ask(async (game) => {
      const change = prepare(game);
      try {
        return await change.send();
      } catch (error) {
        if (hasCode(error, "stale_version") || !asProblem(error).mayHaveActed) throw error;
        this.#unanswered.push(async (options) => {
          const answer = await change.findAnswer(options);
          return answer ? () => onLateAnswer(answer) : null;
        });
        throw error;
      }
    });
  }

  /**
   * The game as the service has it, with `applyLostAnswer` if the player's own change moved it.
   * @param {SendOptions} [options] @returns {Promise<GameAndWin & { applyLostAnswer?: () => void }>}
   */
  async readLatest(options) {
    const latest = await readGameAndWin(this.game.id, options);
    if (latest.game.version === this.game.version) return latest;
    for (const findLostAnswer of this.#unanswered) {
      const applyLostAnswer = await findLostAnswer(options);
      if (applyLostAnswer) return { ...latest, applyLostAnswer };
    }
    return latest;
  }
}
