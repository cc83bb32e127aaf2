// The routes of puzzles and games, as the page uses them.

import { send } from "./http.js";
import { createOnce, EMPTY_PAGE, findIn, newKey, nullIf, SEARCH, sendAsPlayer, sendWithKey } from "./requests.js";
import { isSignedUp } from "./sign-up.js";

/**
 * @import {
 *   Attempt, Game, GameReviewRequest, GameSolutionRequest, Hint, NewGame,
 *   Review, ReviewStep, SequenceRequest, SequenceResult, Solution, With,
 * } from "../schemas.d.ts"
 */
/** @import { SendOptions } from "./http.js" */
/** @import { Answer, Inputs, Query, Route } from "./routes.d.ts" */

/** @typedef {With<SequenceResult, "boards">} PlayedTurn */
/** @typedef {Omit<Review, "steps"> & { steps: With<ReviewStep, "board">[] }} ReviewWithBoards */

/**
 * A change that is made only if the game is still at the version that the player sees.
 * @template A
 * @typedef {object} Change
 * @property {() => Promise<A>} send
 * @property {(options?: SendOptions) => Promise<A | null>} findAnswer Its answer if it was made, or else null.
 */

/** Versions begin at 1. */
const NO_VERSION = 0;

export const listPuzzles = async () => (await send("GET /puzzles", {})).items;

/** @param {Query<"GET /cards/random">} query */
export const randomCard = (query) => sendAsPlayer("GET /cards/random", { query }, SEARCH);

/** Whoever has not signed up has no games, and need not sign up to learn that. @param {Query<"GET /games">} query */
export const listGames = async (query) => (isSignedUp() ? sendAsPlayer("GET /games", { query }) : EMPTY_PAGE);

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

/** @param {Game} game */
export const askForHint = ({ id, version }) =>
  sendWithKey("POST /games/{id}/hint", { path: { id }, body: {} }, { ...SEARCH, version });

/** @param {Game} game @param {GameSolutionRequest} part @param {AbortSignal} signal */
export function askForSolution({ id, version }, part, signal) {
  const options = { ...SEARCH, version, signal };
  const answer = sendWithKey("POST /games/{id}/solution", { path: { id }, body: { ...part, boards: true } }, options);
  return /** @type {Promise<With<Solution, "boards">>} */ (answer);
}

// These two are safe to repeat, and with a key the service would store each of their many or long answers.

/** @param {Game} game @param {AbortSignal} signal */
export function askForOptions({ id }, signal) {
  const options = { ...SEARCH, signal, background: true, retry: true };
  const answer = sendAsPlayer("POST /games/{id}/hint", { path: { id }, body: { options: true } }, options);
  return /** @type {Promise<With<Hint, "options">>} */ (answer);
}

/** @param {Game} game @param {GameReviewRequest} part @param {AbortSignal} signal */
export function askForReview({ id, attempt }, part, signal) {
  const options = { ...SEARCH, signal };
  const answer = sendAsPlayer("POST /games/{id}/review", { path: { id }, body: { ...part, attempt, boards: true } }, options);
  return /** @type {Promise<ReviewWithBoards>} */ (answer);
}

/** @param {Game} game @param {SequenceRequest} turn */
export function prepareTurn({ id, version }, turn) {
  const change = prepareChange("POST /games/{id}/sequence", { path: { id }, body: { ...turn, boards: true } }, version);
  return /** @type {Change<PlayedTurn>} */ (change);
}

/** @param {Game} game */
export const prepareUndo = ({ id, version }) => prepareChange("POST /games/{id}/undo", { path: { id }, body: {} }, version);

/** @param {Game} game */
export const prepareReset = ({ id, version }) => prepareChange("POST /games/{id}/reset", { path: { id } }, version);

/**
 * @template {Route} R
 * @param {R} route @param {Inputs<R>} inputs @param {number} version @returns {Change<Answer<R>>}
 */
function prepareChange(route, inputs, version) {
  const key = newKey();
  return {
    send: () => sendWithKey(route, inputs, { key, version }),
    // The key brings an answer back, and the version makes nothing new.
    findAnswer: (options) => sendWithKey(route, inputs, { ...options, key, version: NO_VERSION }).catch(nullIf("stale_version")),
  };
}
