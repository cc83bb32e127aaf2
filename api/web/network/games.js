// The routes of puzzles and games, as the page uses them.

import { send } from "./http.js";
import { EMPTY_PAGE, findIn, newKey, post, SEARCH, sendAsPlayer, unless, withQuery } from "./requests.js";
import { isSignedUp } from "./sign-up.js";

/** Versions begin at 1. */
const NO_VERSION = 0;

export const listPuzzles = async () => (await send("puzzles")).items;

export const randomCard = (query) => sendAsPlayer(withQuery("cards/random", query), SEARCH);

/** Whoever has not signed up has no games, and need not sign up to learn that. */
export async function listGames(query) {
  return isSignedUp() ? sendAsPlayer(withQuery("games", query)) : EMPTY_PAGE;
}

/** The newest of the player's games that passes the test. */
export const findGame = (test) => findIn(listGames, test);

export const readGame = (id, options) => sendAsPlayer(`games/${id}`, options);

export function readCurrentAttempt(game, options) {
  const readPage = (query) => sendAsPlayer(withQuery(`games/${game.id}/attempts`, query), options);
  return findIn(readPage, ({ attempt }) => attempt === game.attempt);
}

export const createGame = (settings) => post("games", settings, SEARCH);

export const createNextGame = (game) => post(`games/${game.id}/next`, {}, SEARCH);

export const deleteGame = (game) =>
  sendAsPlayer(`games/${game.id}`, { method: "DELETE" }).catch(unless("game_not_found", null));

export const askForHint = ({ id, version }) => post(`games/${id}/hint`, {}, { ...SEARCH, version });

export const askForSolution = ({ id, version }, body, signal) =>
  post(`games/${id}/solution`, body, { ...SEARCH, version, signal });

// These two are safe to repeat, and with a key the service would store each of their many or long answers.

export const askForOptions = ({ id }, signal) =>
  sendAsPlayer(`games/${id}/hint`, { ...SEARCH, method: "POST", body: { options: true }, signal, background: true, retry: true });

export const askForReview = ({ id, attempt }, part, signal) =>
  sendAsPlayer(`games/${id}/review`, { ...SEARCH, method: "POST", body: { attempt, ...part }, signal });

/** A change that is made only if the game is still at the version that the player sees. */
export function prepareChange({ id, version }, action, body) {
  const [path, key] = [`games/${id}/${action}`, newKey()];
  return {
    send: () => post(path, body, { key, version }),
    /** Its answer if it was made, or else null. The key brings an answer back; the version makes nothing new. */
    findAnswer: (options) => post(path, body, { ...options, key, version: NO_VERSION }).catch(unless("stale_version", null)),
  };
}
