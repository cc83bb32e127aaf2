// The routes of shared games. A key is all that a spectator needs, so no token goes with it.

import { nullIf, readAll, sendAsPlayer, sendWithKey } from "../http/requests.js";
import { send, urlOf } from "../http/send.js";

/** @import { SendOptions } from "../http/send.js" */
/** @import { Game, PlayedMove, SharedGame, With } from "../schemas.d.ts" */

/** The service sends its first event at once, so a stream that is silent for this long is being held back by a proxy. */
const FIRST_EVENT_LIMIT = 3000;

/** The game's share, or null. @param {Game} game */
export const readShare = ({ id }) => sendAsPlayer("GET /games/{id}/share", { path: { id } }).catch(nullIf("share_not_found"));

/** @param {Game} game */
export const createShare = ({ id }) => sendWithKey("POST /games/{id}/share", { path: { id } });

/** @param {Game} game */
export const revokeShare = ({ id }) =>
  sendAsPlayer("DELETE /games/{id}/share", { path: { id } }).catch(nullIf("share_not_found"));

/** @param {string} key @param {SendOptions} [options] */
export const readShared = (key, options) => send("GET /shared/{key}", { path: { key } }, options);

/**
 * All the moves of an attempt, each with the board after it.
 * @param {string} key @param {number} attempt @param {AbortSignal} signal
 */
export async function readSharedMoves(key, attempt, signal) {
  const moves = await readAll((part) => send("GET /shared/{key}/moves", { path: { key }, query: { ...part, attempt, boards: true } }, { signal }), 1000);
  return /** @type {With<PlayedMove, "board">[]} */ (moves);
}

/**
 * Calls `onShared` at once and after each change. Resolves when the stream ends, to "silent" if it never began.
 * @param {string} key
 * @param {(shared: SharedGame) => void} onShared
 * @param {AbortSignal} signal
 * @returns {Promise<"silent" | "ended">}
 */
export function streamShared(key, onShared, signal) {
  return new Promise((resolve) => {
    const stream = new EventSource(urlOf("GET /shared/{key}/events", { path: { key } }));
    const silence = setTimeout(() => end("silent"), FIRST_EVENT_LIMIT);
    const onEnd = () => end("ended");
    /** @param {"silent" | "ended"} how */
    function end(how) {
      stream.close();
      clearTimeout(silence);
      signal.removeEventListener("abort", onEnd);
      resolve(how);
    }
    stream.addEventListener("game", ({ data }) => {
      clearTimeout(silence);
      onShared(JSON.parse(data));
    });
    stream.addEventListener("error", onEnd);
    signal.addEventListener("abort", onEnd);
  });
}
