// A challenge, with as many of its results as have been loaded.

import { changeChallenge, joinItem, readChallenge, readResults } from "../network/challenges.js";
import { asProblem, hasCode } from "../network/http.js";
import { readMeIfAny, rename } from "../network/players.js";
import { DEFAULT_NAME } from "../network/sign-up.js";

/** @import { Challenge, ChallengeChange, ChallengeItem, Player, ResultPage } from "../schemas.d.ts" */

export class ChallengeState {
  challenge;
  /** The loaded `items`, the `next_cursor`, and the player's own result as `me`. */
  results;
  /** Null for a visitor who has not signed up. */
  player;
  #hasLaterPages = false;
  #onChange;

  /** @param {string} id @param {() => void} onChange */
  static async load(id, onChange) {
    const challenge = await readChallenge(id);
    const [results, player] = await Promise.all([readResults(challenge, null), readMeIfAny()]);
    return new ChallengeState(challenge, results, player, onChange);
  }

  /**
   * @param {Challenge} challenge
   * @param {ResultPage} results
   * @param {Player | null} player
   * @param {() => void} onChange
   */
  constructor(challenge, results, player, onChange) {
    this.challenge = challenge;
    this.results = results;
    this.player = player;
    this.#onChange = onChange;
  }

  get hasJoined() {
    return this.challenge.items.some((item) => item.game !== null);
  }

  /** Nobody is put in a table of results under a name that they did not choose. */
  get needsName() {
    return !this.hasJoined && (this.player?.name ?? DEFAULT_NAME) === DEFAULT_NAME;
  }

  /** Resolves to the player's game for the item. @param {ChallengeItem} item */
  async join(item) {
    try {
      return await joinItem(this.challenge, item);
    } catch (error) {
      if (hasCode(error, "challenge_closed")) await this.refresh();
      throw error;
    }
  }

  /** @param {string} name */
  async rename(name) {
    if (name === this.player?.name) return;
    this.player = await rename(name);
    this.#onChange();
    if (this.hasJoined) await this.refresh();
  }

  /** @param {ChallengeChange} fields */
  async change(fields) {
    this.challenge = await changeChallenge(this.challenge, fields);
    this.#onChange();
  }

  async loadMoreResults() {
    const page = await readResults(this.challenge, this.results.next_cursor);
    // Whoever has fallen behind meanwhile may be on both pages.
    const movedDown = new Set(page.items.map(({ player }) => player.id));
    this.results = { ...page, items: [...this.results.items.filter(({ player }) => !movedDown.has(player.id)), ...page.items] };
    this.#hasLaterPages = true;
    this.#onChange();
  }

  /** Learns of new wins and of the closing, unasked. A list that someone has read further down stays as it is. */
  async refresh() {
    const [{ challenge }, quietly] = [this, { background: true }];
    try {
      const [latest, results] = await Promise.all([readChallenge(challenge.id, quietly), readResults(challenge, null, quietly)]);
      if (this.challenge === challenge) this.challenge = latest;
      if (!this.#hasLaterPages) this.results = results;
      this.#onChange();
    } catch (error) {
      // The player hears of a problem when it stops something that they asked for.
      asProblem(error);
    }
  }
}
