// The player's games, as far as they have been loaded.

import { forgetUnanswered, LONGEST_PAGE } from "../http/requests.js";
import { asProblem } from "../http/send.js";
import { deleteGame, listGames } from "./network.js";

/** @import { Query } from "../http/routes.d.ts" */
/** @import { Problem } from "../http/send.js" */
/** @import { Game, PuzzleName } from "../schemas.d.ts" */

/**
 * The `query` narrows the service's list, and the `test` has the last word.
 * @typedef {{ query: Query<"GET /games">, test: (game: Game) => boolean }} Filter
 */

/** @typedef {{ filter: Filter, cursor: string | null, isLoading: boolean }} Listing */

const PAGE_SIZE = 20;

/** @type {Record<string, Filter>} */
export const FILTERS = {
  all: { query: {}, test: () => true },
  playing: { query: { status: "playing" }, test: (game) => game.status === "playing" },
  // The service's `solved` would leave out a win that was reset.
  won: { query: { limit: 50 }, test: (game) => game.best !== null },
};

/** @param {PuzzleName} puzzle @returns {Filter} */
export const puzzleFilter = (puzzle) => ({ query: { puzzle }, test: (game) => game.puzzle === puzzle });

export class GameList {
  /** The id of the open game. @type {string | null} */
  currentId = null;
  /**
   * What stopped the last load or deletion.
   * @type {{ kind: "load" | "delete", problem: Problem, retry: () => void } | null}
   */
  failure = null;
  /** @type {Map<string, Game>} */
  #games = new Map();
  /** @type {Listing} */
  #listing = { filter: FILTERS.all, cursor: null, isLoading: true };
  /** The ids of deleted games, which a slow answer must not bring back. @type {Set<string>} */
  #gone = new Set();
  #onChange;
  #onCurrentGone;

  /** @param {{ onChange: () => void, onCurrentGone: () => void }} listeners */
  constructor({ onChange, onCurrentGone }) {
    this.#onChange = onChange;
    this.#onCurrentGone = onCurrentGone;
  }

  get games() {
    /** @param {Game} one @param {Game} other */
    const newestFirst = (one, other) => Date.parse(other.created_at) - Date.parse(one.created_at);
    return [...this.#games.values()].filter(this.#listing.filter.test).sort(newestFirst);
  }

  get hasMore() {
    return this.#listing.cursor !== null;
  }

  get isLoading() {
    return this.#listing.isLoading;
  }

  /** Begins the list anew. @param {Filter} filter */
  show(filter) {
    const current = this.currentId && this.#games.get(this.currentId);
    this.#games = new Map(current ? [[current.id, current]] : []);
    this.#listing = { filter, cursor: null, isLoading: false };
    return this.loadMore();
  }

  async loadMore() {
    const listing = this.#listing;
    if (listing.isLoading) return;
    listing.isLoading = true;
    this.failure = null;
    this.#onChange();
    try {
      await this.#loadUntilOneFits(listing);
    } catch (error) {
      const problem = asProblem(error);
      if (listing === this.#listing) this.failure = { kind: "load", problem, retry: () => this.loadMore() };
    }
    listing.isLoading = false;
    this.#onChange();
  }

  /** The game that is open. @param {Game | null} game */
  setCurrent(game) {
    if (game && game.id === this.currentId && game.version === this.#games.get(game.id)?.version) return;
    this.currentId = game?.id ?? null;
    if (game) this.#keep(game);
    this.#onChange();
  }

  /**
   * `onDeleted` is called once the game is gone, which may take a retry.
   * @param {Game} game @param {() => void} onDeleted
   */
  async delete(game, onDeleted) {
    this.failure = null;
    try {
      await deleteGame(game);
      this.#forget(game.id);
      forgetUnanswered();
      onDeleted();
    } catch (error) {
      this.failure = { kind: "delete", problem: asProblem(error), retry: () => this.delete(game, onDeleted) };
    }
    this.#onChange();
  }

  /** For a game that was deleted elsewhere. @param {string} id */
  drop(id) {
    this.#forget(id);
    this.#onChange();
    if (id === this.currentId) this.#onCurrentGone();
  }

  /** Learns, unasked, which games have been made, played or deleted elsewhere. */
  async catchUp() {
    const [listing, unseen] = [this.#listing, new Set(this.#games.keys())];
    const { filter, cursor } = listing;
    const limit = Math.min(Math.max(unseen.size, PAGE_SIZE), LONGEST_PAGE);
    const page = await listGames({ ...filter.query, limit }, { background: true }).catch((error) => void asProblem(error));
    if (!page || listing !== this.#listing || listing.isLoading || listing.cursor !== cursor) return;
    for (const game of page.items) {
      unseen.delete(game.id);
      this.#keep(game);
    }
    for (const id of unseen) if (id !== this.currentId) this.#games.delete(id);
    listing.cursor = page.next_cursor;
    this.#onChange();
  }

  /** @param {string} id */
  #forget(id) {
    this.#gone.add(id);
    this.#games.delete(id);
  }

  /** @param {Listing} listing */
  async #loadUntilOneFits(listing) {
    const { query, test } = listing.filter;
    let page;
    do {
      page = await listGames({ limit: PAGE_SIZE, ...query, cursor: listing.cursor });
      if (listing !== this.#listing) return;
      for (const game of page.items) this.#keep(game);
      listing.cursor = page.next_cursor;
    } while (listing.cursor && !page.items.some(test));
  }

  /** @param {Game} game */
  #keep(game) {
    if (this.#gone.has(game.id)) return;
    // A page that was slow to come must not undo a move.
    if (game.version >= (this.#games.get(game.id)?.version ?? 0)) this.#games.set(game.id, game);
  }
}
