// The routes of moves and of help.

import { newKey, nullIf, SEARCH, sendAsPlayer, sendWithKey } from "../http/requests.js";

/** @import { Answer, Inputs, Route } from "../http/routes.d.ts" */
/** @import { SendOptions } from "../http/send.js" */
/** @import { Game, GameSolutionRequest, Hint, SequenceRequest, SequenceResult, Solution, With } from "../schemas.d.ts" */

/** @typedef {With<SequenceResult, "boards">} PlayedTurn */

/**
 * A change that is made only if the game is still at the version that the player sees.
 * @template A
 * @typedef {object} Change
 * @property {() => Promise<A>} send
 * @property {(options?: SendOptions) => Promise<A | null>} findAnswer Its answer if it was made, or else null.
 */

/** Versions begin at 1. */
const NO_VERSION = 0;

/** @param {Game} game */
export const askForHint = ({ id, version }) =>
  sendWithKey("POST /games/{id}/hint", { path: { id }, body: {} }, { ...SEARCH, version });

/** @param {Game} game @param {GameSolutionRequest} part @param {AbortSignal} signal */
export function askForSolution({ id, version }, part, signal) {
  const options = { ...SEARCH, version, signal };
  const answer = sendWithKey("POST /games/{id}/solution", { path: { id }, body: { ...part, boards: true } }, options);
  return /** @type {Promise<With<Solution, "boards">>} */ (answer);
}

/** It is safe to repeat, and with a key the service would store each of its many answers. @param {Game} game @param {AbortSignal} signal */
export function askForOptions({ id }, signal) {
  const options = { ...SEARCH, signal, background: true, retry: true };
  const answer = sendAsPlayer("POST /games/{id}/hint", { path: { id }, body: { options: true } }, options);
  return /** @type {Promise<With<Hint, "options">>} */ (answer);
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
