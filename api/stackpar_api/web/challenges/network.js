// The routes of challenges.

import { createOnce, EMPTY_PAGE, findIn, nullIf, SEARCH, sendAsPlayer, sendAsPlayerOrGuest, sendWithKey } from "../http/requests.js";
import { asProblem, Problem, send, urlOf } from "../http/send.js";
import { isSignedUp } from "../http/sign-up.js";

/** @import { Query } from "../http/routes.d.ts" */
/** @import { SendOptions } from "../http/send.js" */
/** @import { Challenge, ChallengeChange, ChallengeItem, NamedPlayer, NewChallenge, NewGame } from "../schemas.d.ts" */

/** @param {NewChallenge} body */
export const createChallenge = (body) => createOnce("POST /challenges", { body });

/** @param {NewGame} size The settings that choose a size, and no others. @param {number} count @param {string} seed */
export const dealTasks = (size, count, seed) =>
  sendAsPlayer("GET /tasks", { query: { .../** @type {Query<"GET /tasks">} */ (size), count, seed } }, SEARCH);

/** @param {string | null} cursor */
export const listChallenges = async (cursor) =>
  isSignedUp() ? sendAsPlayer("GET /challenges", { query: { limit: 20, cursor } }) : EMPTY_PAGE;

/** Whether a token's player has made a challenge. @param {string} token */
export async function isMaker(token) {
  const made = findIn(
    (query) => send("GET /challenges", { query }, { token }),
    (/** @type {Challenge} */ challenge) => challenge.mine,
  );
  return Boolean(await made.catch(nullIf("unauthorized")));
}

/** @param {string} id @param {SendOptions} [options] */
export const readChallenge = (id, options) => sendAsPlayerOrGuest("GET /challenges/{id}", { path: { id } }, options);

/** By a code that was typed. Its problems have codes of their own, since they call for other advice. @param {string} code */
export async function findChallenge(code) {
  try {
    // As a player, so that wrong codes count against this student and not against the class.
    return await sendAsPlayer("GET /challenges/{id}", { path: { id: code } }, { retry: false });
  } catch (error) {
    const { status } = asProblem(error);
    throw status === 404 || status === 429 ? new Problem({ code: status === 404 ? "wrong_code" : "too_many_codes" }) : error;
  }
}

/** @param {string} id */
export const qrCodeUrl = (id) => urlOf("GET /challenges/{id}/qr.svg", { path: { id } });

/** @param {Challenge} challenge @param {ChallengeChange} body */
export const changeChallenge = ({ id }, body) => sendAsPlayer("PATCH /challenges/{id}", { path: { id }, body });

/** @param {Challenge} challenge */
export const deleteChallenge = ({ id }) =>
  sendAsPlayer("DELETE /challenges/{id}", { path: { id } }).catch(nullIf("challenge_not_found"));

/**
 * The player's one game for an item. The first puts them in the results.
 * @param {{ id: string }} challenge @param {ChallengeItem} item
 */
export const joinItem = ({ id }, { number }) =>
  sendWithKey("POST /challenges/{id}/items/{number}/game", { path: { id, number } }, SEARCH);

/** The best results. @param {{ id: string }} challenge @param {number} limit @param {SendOptions} [options] */
export const readResults = ({ id }, limit, options) =>
  sendAsPlayerOrGuest("GET /challenges/{id}/results", { path: { id }, query: { limit } }, options);

/** @param {Challenge} challenge @param {"players" | "items"} rows */
export function readResultsFile({ id }, rows) {
  // Where a comma marks decimals, a spreadsheet parts its cells at semicolons.
  const separator = (1.5).toLocaleString().includes(",") ? "semicolon" : "comma";
  const options = { fileType: "text/csv", seconds: 120 };
  return sendAsPlayerOrGuest("GET /challenges/{id}/results.csv", { path: { id }, query: { rows, separator } }, options);
}

/** @param {Challenge} challenge @param {NamedPlayer} entrant @param {string | null} name */
export const renameEntrant = ({ id }, entrant, name) =>
  sendAsPlayer("PATCH /challenges/{id}/entrants/{player_id}", { path: { id, player_id: entrant.id }, body: { name } });

/** @param {Challenge} challenge @param {NamedPlayer} entrant */
export const removeEntrant = ({ id }, entrant) =>
  sendAsPlayer("DELETE /challenges/{id}/entrants/{player_id}", { path: { id, player_id: entrant.id } }).catch(nullIf("entrant_not_found"));
