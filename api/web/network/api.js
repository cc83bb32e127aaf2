// The service's routes, as the page uses them. Paths are relative, so that a proxy may add a prefix.

import { send } from "./http.js";
import { isSignedUp, playerToken } from "./player.js";

/** The service lets a search wait a minute for its turn. */
const SEARCH = { seconds: 75 };
/** Versions begin at 1. */
const NO_VERSION = 0;

const sendAsPlayer = async (path, options) => send(path, { ...options, token: await playerToken() });

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Every try carries the same key, so the service acts on one of them at most. */
function post(path, body, { key = newKey(), version, ...options }) {
  const headers = { "Idempotency-Key": key, ...(version !== undefined && { "If-Match": `"${version}"` }) };
  return sendAsPlayer(path, { ...options, method: "POST", body, headers });
}

function unless(code, fallback) {
  return (problem) => {
    if (problem.code === code) return fallback;
    throw problem;
  };
}

/** The first item of a paged list that passes the test. `readPage` takes a query. */
async function findIn(readPage, test) {
  let page = {};
  do {
    page = await readPage({ limit: 200, ...(page.next_cursor && { cursor: page.next_cursor }) });
    if (page.items.some(test)) return page.items.find(test);
  } while (page.next_cursor);
}

export const listPuzzles = async () => (await send("puzzles")).items;

export const dailyCard = () => sendAsPlayer("cards/daily");

export const randomCard = (query) => sendAsPlayer(`cards/random?${new URLSearchParams(query)}`, SEARCH);

/** Whoever has not signed up has no games, and need not sign up to learn that. */
export async function listGames(query) {
  return isSignedUp() ? sendAsPlayer(`games?${new URLSearchParams(query)}`) : { items: [], next_cursor: null };
}

/** The newest of the player's games that passes the test. */
export const findGame = (test) => findIn(listGames, test);

export const readGame = (id, options) => sendAsPlayer(`games/${id}`, options);

export function readCurrentAttempt(game, options) {
  const readPage = (query) => sendAsPlayer(`games/${game.id}/attempts?${new URLSearchParams(query)}`, options);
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
