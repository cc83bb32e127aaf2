// The routes of reviews.

import { readAll, SEARCH, sendAsPlayer } from "../http/requests.js";

/** @import { Game, GameReviewRequest, Review, ReviewStep, With } from "../schemas.d.ts" */

/** @typedef {Omit<Review, "steps"> & { steps: With<ReviewStep, "board">[] }} ReviewWithBoards */

/**
 * It is safe to repeat, and with a key the service would store its long answer.
 * @param {Game} game @param {GameReviewRequest} part @param {AbortSignal} signal
 */
export function askForReview({ id, attempt }, part, signal) {
  const options = { ...SEARCH, signal };
  const answer = sendAsPlayer("POST /games/{id}/review", { path: { id }, body: { ...part, attempt, boards: true } }, options);
  return /** @type {Promise<ReviewWithBoards>} */ (answer);
}

/** The attempts that have moves, oldest first. @param {Game} game @param {AbortSignal} signal */
export async function listPlayedAttempts({ id }, signal) {
  const attempts = await readAll((query) => sendAsPlayer("GET /games/{id}/attempts", { path: { id }, query }, { signal }));
  return attempts.filter(({ move_count }) => move_count > 0);
}
