// A challenge, with as many of its results as are wanted.

import { asProblem, hasCode } from "../http/send.js";
import { DEFAULT_NAME } from "../http/sign-up.js";
import { readMeIfAny, rename, showName } from "../players/network.js";
import { changeChallenge, joinItem, readChallenge, readResults, removeEntrant, renameEntrant } from "./network.js";

/** @import { SendOptions } from "../http/send.js" */
/** @import { Challenge, ChallengeChange, ChallengeEntry, ChallengeItem, NamedPlayer, Player, ResultPage } from "../schemas.d.ts" */

/**
 * The day of a daily challenge, as in its id; or nothing, for any other.
 * @param {Challenge | ChallengeEntry} challenge
 */
export const dayOf = ({ id }) => /^daily-(.+)/.exec(id)?.[1];

/** @param {string} day */
export function dailyIdBefore(day) {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() - 1);
  return `daily-${date.toISOString().slice(0, 10)}`;
}

const RESULTS_AT_A_TIME = 50;
/** All that are shown are read as one page, since a player who moves up between two pages would be on neither. */
const MOST_RESULTS = 1000;

/** The challenge for which whoever is at this browser has said that they are its player. @type {string | null} */
let confirmedFor = null;

/** @param {string | null} id Null when someone else may have sat down. */
export function confirmPlayerFor(id) {
  confirmedFor = id;
}

/** Its maker reads all, to see which names are equal. @param {Challenge} challenge @param {number} shown */
const toRead = ({ mine }, shown) => (mine ? MOST_RESULTS : shown);

export class ChallengeState {
  challenge;
  /** The best `items`, their `total`, and the player's own result as `me`. */
  results;
  /** Null for a visitor who has not signed up. */
  player;
  isDeleted = false;
  /** Whether the last try to read the challenge failed. */
  isBehind = false;
  #resultsWanted = RESULTS_AT_A_TIME;
  /** Counts reads and changes, so that a slow answer never replaces a newer one. */
  #begun = 0;
  #latestAnswered = 0;
  #onChange;

  /** @param {string} id @param {(state: ChallengeState) => void} onChange */
  static async load(id, onChange) {
    const challenge = await readChallenge(id);
    const [results, player] = await Promise.all([readResults(challenge, toRead(challenge, RESULTS_AT_A_TIME)), readMeIfAny()]);
    return new ChallengeState(challenge, results, player, onChange);
  }

  /**
   * @param {Challenge} challenge
   * @param {ResultPage} results
   * @param {Player | null} player
   * @param {(state: ChallengeState) => void} onChange
   */
  constructor(challenge, results, player, onChange) {
    this.challenge = challenge;
    this.results = results;
    this.player = player;
    this.#onChange = () => onChange(this);
  }

  get hasJoined() {
    return this.results.me !== null;
  }

  /** Nobody is put in a table of results under a name that they did not choose. */
  get needsName() {
    return !this.hasJoined && (this.player?.name ?? DEFAULT_NAME) === DEFAULT_NAME;
  }

  /** On a shared computer, the browser's player may be the last student, or the teacher. */
  get mayBeSomeoneElse() {
    return confirmedFor !== this.challenge.id && !dayOf(this.challenge) && (this.challenge.mine || !this.needsName);
  }

  get shown() {
    return this.results.items.slice(0, this.#resultsWanted);
  }

  get canShowMore() {
    return this.shown.length < Math.min(this.results.total, MOST_RESULTS);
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
    if (this.hasJoined) await this.refresh();
    else this.#onChange();
  }

  /** @param {boolean} isShown */
  async showName(isShown) {
    this.player = await showName(isShown);
    this.#onChange();
  }

  /** @param {ChallengeChange} fields */
  async change(fields) {
    this.challenge = await changeChallenge(this.challenge, fields);
    this.#latestAnswered = ++this.#begun;
    await this.refresh();
  }

  /** Takes the closing time away, unless the challenge has been given a new one elsewhere. */
  async reopen() {
    await this.#read();
    if (this.challenge.closed) await this.change({ closes_at: null });
  }

  /** @param {NamedPlayer} entrant @param {string | null} name */
  async renameEntrant(entrant, name) {
    await renameEntrant(this.challenge, entrant, name);
    await this.refresh();
  }

  /** @param {NamedPlayer} entrant */
  async removeEntrant(entrant) {
    await removeEntrant(this.challenge, entrant);
    await this.refresh();
  }

  showMoreResults() {
    this.#resultsWanted = Math.min(this.shown.length + RESULTS_AT_A_TIME, MOST_RESULTS);
    return this.#read();
  }

  /** Learns, unasked, of new wins and of what the maker has done. */
  async refresh() {
    try {
      await this.#read({ background: true });
    } catch (error) {
      if (asProblem(error).code === "challenge_not_found") this.isDeleted = true;
      else this.isBehind = true;
      this.#onChange();
    }
  }

  /** @param {SendOptions} [options] */
  async #read(options) {
    const [read, { challenge }] = [++this.#begun, this];
    const latest = await Promise.all([readChallenge(challenge.id, options), readResults(challenge, toRead(challenge, this.#resultsWanted), options)]);
    if (read < this.#latestAnswered) return;
    this.#latestAnswered = read;
    [this.challenge, this.results] = latest;
    this.isBehind = false;
    this.#onChange();
  }
}
