// The routes of challenges.

import { EMPTY_PAGE, nullIf, SEARCH, sendAsPlayer, sendAsPlayerOrGuest, sendWithKey } from "./requests.js";
import { isSignedUp } from "./sign-up.js";

/** @import { Challenge, ChallengeChange, ChallengeItem, NewChallenge } from "../schemas.d.ts" */
/** @import { SendOptions } from "./http.js" */

/** @param {NewChallenge} body */
export const createChallenge = (body) => sendWithKey("POST /challenges", { body }, SEARCH);

/** @param {string | null} cursor */
export const listChallenges = async (cursor) =>
  isSignedUp() ? sendAsPlayer("GET /challenges", { query: { limit: 20, cursor } }) : EMPTY_PAGE;

/** @param {string} id @param {SendOptions} [options] */
export const readChallenge = (id, options) => sendAsPlayerOrGuest("GET /challenges/{id}", { path: { id } }, options);

/** @param {Challenge} challenge @param {ChallengeChange} body */
export const changeChallenge = ({ id }, body) => sendAsPlayer("PATCH /challenges/{id}", { path: { id }, body });

/** @param {Challenge} challenge */
export const deleteChallenge = ({ id }) =>
  sendAsPlayer("DELETE /challenges/{id}", { path: { id } }).catch(nullIf("challenge_not_found"));

/**
 * The player's one game for an item. The first shows their name in the results.
 * @param {Challenge} challenge @param {ChallengeItem} item
 */
export const joinItem = ({ id }, { number }) =>
  sendWithKey("POST /challenges/{id}/items/{number}/game", { path: { id, number } }, SEARCH);

/** @param {Challenge} challenge @param {string | null} cursor @param {SendOptions} [options] */
export const readResults = ({ id }, cursor, options) =>
  sendAsPlayerOrGuest("GET /challenges/{id}/results", { path: { id }, query: { limit: 50, cursor } }, options);

/** @param {Challenge} challenge */
export const readResultsFile = ({ id }) =>
  sendAsPlayerOrGuest("GET /challenges/{id}/results.csv", { path: { id } }, { fileType: "text/csv", seconds: 120 });
