// The routes of challenges.

import { EMPTY_PAGE, post, SEARCH, sendAsPlayer, sendAsPlayerOrGuest, unless, withQuery } from "./requests.js";
import { isSignedUp } from "./sign-up.js";

export const createChallenge = (body) => post("challenges", body, SEARCH);

export const listChallenges = async (cursor) =>
  isSignedUp() ? sendAsPlayer(withQuery("challenges", { limit: 20, cursor })) : EMPTY_PAGE;

export const readChallenge = (id, options) => sendAsPlayerOrGuest(`challenges/${id}`, options);

export const changeChallenge = ({ id }, body) => sendAsPlayer(`challenges/${id}`, { method: "PATCH", body });

export const deleteChallenge = ({ id }) =>
  sendAsPlayer(`challenges/${id}`, { method: "DELETE" }).catch(unless("challenge_not_found", null));

/** The player's one game for an item. The first shows their name in the results. */
export const joinItem = ({ id }, { number }) => post(`challenges/${id}/items/${number}/game`, {}, SEARCH);

export const readResults = ({ id }, cursor, options) =>
  sendAsPlayerOrGuest(withQuery(`challenges/${id}/results`, { limit: 50, cursor }), options);

export const readResultsFile = ({ id }) => sendAsPlayerOrGuest(`challenges/${id}/results.csv`, { fileType: "text/csv", seconds: 120 });
