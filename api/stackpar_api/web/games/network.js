// The routes that make, find and delete games.

import { createOnce, EMPTY_PAGE, findIn, nullIf, SEARCH, sendAsPlayer } from "../http/requests.js";
import { send } from "../http/send.js";
import { isSignedUp } from "../http/sign-up.js";

/** @import { Query } from "../http/routes.d.ts" */
/** @import { SendOptions } from "../http/send.js" */
/** @import { Attempt, Game, NewGame } from "../schemas.d.ts" */

export const listPuzzles = async () => (await send("GET /puzzles", {})).items;

/** @param {Query<"GET /cards/random">} query */
export const randomCard = (query) => sendAsPlayer("GET /cards/random", { query }, SEARCH);

/**
 * Whoever has not signed up has no games, and need not sign up to learn that.
 * @param {Query<"GET /games">} query @param {SendOptions} [options]
 */
export const listGames = async (query, options) => (isSignedUp() ? sendAsPlayer("GET /games", { query }, options) : EMPTY_PAGE);

/** The newest of the player's games that passes the test. @param {(game: Game) => boolean} test */
export const findGame = (test) => findIn(({ limit, cursor }) => listGames({ limit, cursor }), test);

/** @param {string} id @param {SendOptions} [options] */
export const readGame = (id, options) => sendAsPlayer("GET /games/{id}", { path: { id } }, options);

/** @param {Game} game @param {SendOptions} [options] */
export function readCurrentAttempt({ id, attempt }, options) {
  return findIn(
    ({ limit, cursor }) => sendAsPlayer("GET /games/{id}/attempts", { path: { id }, query: { limit, cursor } }, options),
    (/** @type {Attempt} */ each) => each.attempt === attempt,
  );
}

/** @param {NewGame} body @param {unknown} [wish] As for `createOnce`. */
export const createGame = (body, wish) => createOnce("POST /games", { body }, wish);

/** @param {Game} game */
export const createNextGame = ({ id }) => createOnce("POST /games/{id}/next", { path: { id } });

/** @param {Game} game */
export const deleteGame = ({ id }) => sendAsPlayer("DELETE /games/{id}", { path: { id } }).catch(nullIf("game_not_found"));
