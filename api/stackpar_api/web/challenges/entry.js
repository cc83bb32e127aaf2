// A game's place in its challenge, which may be closed, reopened, renamed or deleted while the game is open.

import { asProblem } from "../http/send.js";
import { readStored, storeForGame } from "../page/storage.js";
import { readChallenge, readResults } from "./network.js";
import { dayOf } from "./state.js";

/** @import { Win } from "../play/synced-game.js" */
/** @import { Challenge, ChallengeEntry, Game, ItemResult } from "../schemas.d.ts" */

/** @typedef {"unknown" | "open" | "closed" | "practice" | "removed" | "deleted"} EntryStatus */
/** @typedef {"unknown" | "counts" | "outdone" | "late" | "practice" | "removed" | "deleted"} Fate What became of a win. */

export class Entry {
  /** The challenge's id. */
  id;
  /** The number of the game's item. */
  item;
  /** As it was last read. @type {Challenge | null} */
  challenge = null;
  /** Whether the last try to read them failed. */
  isBehind = false;
  #gameId;
  #isPractice;
  /** The player's marks, as they were read at first and after the last win. @type {ItemResult[] | null} */
  #marks = null;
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

  /** @param {string} gameId @param {ChallengeEntry & { isPractice?: boolean }} entry @param {() => void} onChange */
  constructor(gameId, { id, item, isPractice = false }, onChange) {
    this.id = id;
    this.item = item;
    this.#gameId = gameId;
    this.#isPractice = isPractice;
    this.#onChange = onChange;
  }

  /** @returns {EntryStatus} */
  get status() {
    if (this.#isDeleted) return "deleted";
    if (this.#isPractice) return "practice";
    if (!this.challenge) return "unknown";
    if (this.challenge.items[this.item - 1].game !== this.#gameId) return "removed";
    return this.challenge.closed ? "closed" : "open";
  }

  get result() {
    return this.#marks?.[this.item - 1];
  }

  /** The next item that is still to be won, going round from this one. */
  get nextItem() {
    if (this.status !== "open" || !this.challenge) return undefined;
    const { items } = this.challenge;
    return [...items.slice(this.item), ...items.slice(0, this.item - 1)].find(({ number }) => !this.#marks?.[number - 1]?.best);
  }

  /** Whether help may spoil a mark, now or when the challenge is reopened. @param {Game} game */
  mindsHelp({ par }) {
    const { status, result } = this;
    const isUnbeatable = result?.best === par.lower_bound && !result.assisted;
    return !isUnbeatable && (status === "open" || status === "unknown" || (status === "closed" && !dayOf(this)));
  }

  /** @param {Game} game @param {Win} win @returns {Fate} */
  fateOf({ move_count }, win) {
    const [{ status, result }, { at, assisted }] = [this, win];
    if (status === "deleted" || status === "removed" || status === "practice") return status;
    if (!this.challenge || this.#readAfter !== win) return "unknown";
    const { closes_at } = this.challenge;
    if (closes_at && Date.parse(at) > Date.parse(closes_at)) return "late";
    // A win that is missing from the marks came while the challenge was closed.
    if (!result?.best) return "late";
    if (result.assisted === assisted && result.best === move_count) return "counts";
    return (result.assisted === assisted ? result.best < move_count : assisted) ? "outdone" : "late";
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
      const marks = win || !this.#marks ? readResults(this, 1, quietly) : null;
      const [challenge, results] = await Promise.all([readChallenge(this.id, quietly), marks]);
      if (read < this.#latestAnswered) return;
      this.#latestAnswered = read;
      [this.challenge, this.#readAfter, this.isBehind] = [challenge, win, false];
      if (results) this.#marks = results.me?.items ?? [];
    } catch (error) {
      if (asProblem(error).code === "challenge_not_found") this.#isDeleted = true;
      else if (read > this.#latestAnswered) this.isBehind = true;
    }
    this.#onChange();
  }
}
