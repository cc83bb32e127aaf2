// The page's copy of a game, kept in step with the service through lost answers and other tabs.

import { prepareChange, readCurrentAttempt, readGame } from "../network/games.js";
import { lengthBeatenBy } from "./records.js";
import { positionOf } from "./redo.js";

export const isSamePosition = (one, other) => positionOf(one) === positionOf(other) && one.status === other.status;

/** A game, and its `win` if it is solved. */
export async function readGameAndWin(id, options) {
  const game = await readGame(id, options);
  if (game.status !== "solved") return { game, win: null };
  // The game also counts help that came after the win. The attempt does not.
  const assisted = game.assisted && (await readCurrentAttempt(game, options)).assisted;
  return { game, win: { assisted, beaten: lengthBeatenBy(game) } };
}

export class SyncedGame {
  game;
  /** Changes to this version that were sent and not answered. One of them may have been made, or yet be. */
  #unanswered = [];

  constructor(game) {
    this.game = game;
  }

  adopt(game) {
    if (game.version !== this.game.version) this.#unanswered = [];
    this.game = game;
  }

  /** Adopts the latest version if no piece has moved in it, and says whether that was so. */
  async refresh(options) {
    const latest = await readGame(this.game.id, options);
    if (!isSamePosition(latest, this.game)) return false;
    this.adopt(latest);
    return true;
  }

  /** Sends `request(game)`. Help raises the version and moves nothing, which is no reason to refuse the player. */
  async ask(request) {
    try {
      return await request(this.game);
    } catch (problem) {
      if (problem.code !== "stale_version" || !(await this.refresh())) throw problem;
      return request(this.game);
    }
  }

  /** Resolves to the answer. If that is lost, `readLatest` may find it later, and gives `onAnswer` back with it. */
  change(action, body, onAnswer) {
    return this.ask(async (game) => {
      const change = prepareChange(game, action, body);
      try {
        return await change.send();
      } catch (problem) {
        if (problem.code !== "stale_version") this.#unanswered.push({ change, onAnswer });
        throw problem;
      }
    });
  }

  /** How the game stands on the service, with the answer that was `lost` if the player's own change moved it. */
  async readLatest(options) {
    const latest = await readGameAndWin(this.game.id, options);
    if (latest.game.version === this.game.version) return latest;
    for (const { change, onAnswer } of this.#unanswered) {
      const answer = await change.findAnswer(options);
      if (answer) return { ...latest, lost: { answer, onAnswer } };
    }
    return latest;
  }
}
