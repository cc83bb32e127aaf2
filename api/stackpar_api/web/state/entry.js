// A game's place in its challenge, which may be closed, reopened, renamed or deleted while the game is open.

import { readChallenge, readResults } from "../network/challenges.js";
import { asProblem } from "../network/http.js";
import { readStored, storeForGame } from "../storage.js";

/** @import { Challenge, ChallengeEntry, Game, ItemResult } from "../schemas.d.ts" */
/** @import { Win } from "./synced-game.js" */

/** @typedef {"unknown" | "open" | "closed" | "removed" | "deleted"} EntryStatus */
/** @typedef {"unknown" | "counts" | "outdone" | "late" | "removed" | "deleted"} Fate What became of a win. */

export class Entry {
  /** The challenge's id. */
  id;
  /** The number of the game's item. */
  item;
  /** As it was last read. @type {Challenge | null} */
  challenge = null;
  /** The player's result for the item, as it was read after the last win. @type {ItemResult | null} */
  result = null;
  /** Whether the last try to read them failed. */
  isBehind = false;
  #gameId;
  #isDeleted = false;
  /** The game's win, or null. @type {Win | null | undefined} */
  #win;
  /** The win after which the challenge was last read. @type {Win | null | undefined} */
  #readAfter;
  #readsBegun = 0;
  #latestAnswered = 0;
  #onChange;

  /**
   * Null for an ordinary game. One that has become so is remembered as an entry, for a player who has not heard of that.
   * @param {Game} game @param {() => void} onChange
   */
  static of({ id, challenge }, onChange) {
    if (challenge) storeForGame("entries", id, challenge);
    const entry = challenge ?? readStored("entries")?.[id];
    return entry ? new Entry(id, entry, onChange) : null;
  }

  /** @param {string} gameId @param {ChallengeEntry} entry @param {() => void} onChange */
  constructor(gameId, { id, item }, onChange) {
    this.id = id;
    this.item = item;
    this.#gameId = gameId;
    this.#onChange = onChange;
  }

  /** @returns {EntryStatus} */
  get status() {
    if (this.#isDeleted) return "deleted";
    if (!this.challenge) return "unknown";
    if (this.challenge.items[this.item - 1].game !== this.#gameId) return "removed";
    return this.challenge.closed ? "closed" : "open";
  }

  /** The item to go on to, if there is one that can be played. */
  get nextItem() {
    return this.status === "open" ? this.challenge?.items[this.item] : undefined;
  }

  /** Whether help would now spoil a win that counts, or may. @param {Game} game */
  mindsHelp({ assisted, best_unaided, par }) {
    return !assisted && best_unaided !== par.lower_bound && ["open", "unknown"].includes(this.status);
  }

  /** @param {Game} game @param {Win} win @returns {Fate} */
  fateOf({ move_count }, win) {
    const [{ status, result }, { at, assisted }] = [this, win];
    if (status === "deleted" || status === "removed") return status;
    if (!this.challenge || this.#readAfter !== win) return "unknown";
    const { closes_at } = this.challenge;
    if (closes_at && Date.parse(at) > Date.parse(closes_at)) return "late";
    if (!result?.best) return "unknown";
    if (result.assisted === assisted && result.best === move_count) return "counts";
    // Results that are worse than this win are still being counted again.
    return (result.assisted === assisted ? result.best < move_count : assisted) ? "outdone" : "unknown";
  }

  /** Keeps up with the game, and looks at once when it has been won. @param {Win | null} win */
  follow(win) {
    if (win === this.#win) return;
    this.#win = win;
    this.refresh();
  }

  async refresh() {
    if (this.#isDeleted) return;
    const [read, win, quietly] = [++this.#readsBegun, this.#win, { background: true }];
    try {
      const [challenge, results] = await Promise.all([readChallenge(this.id, quietly), win && readResults(this, 1, quietly)]);
      if (read < this.#latestAnswered) return;
      this.#latestAnswered = read;
      [this.challenge, this.#readAfter, this.isBehind] = [challenge, win, false];
      this.result = results?.me?.items[this.item - 1] ?? null;
    } catch (error) {
      if (asProblem(error).code === "challenge_not_found") this.#isDeleted = true;
      else if (read > this.#latestAnswered) this.isBehind = true;
    }
    this.#onChange();
  }
}
