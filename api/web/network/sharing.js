// The routes of shared games. A key is all that a spectator needs, so no token goes with it.

import { send } from "./http.js";
import { post, sendAsPlayer, unless, withQuery } from "./requests.js";

/** The game's share, or null. */
export const readShare = ({ id }) => sendAsPlayer(`games/${id}/share`).catch(unless("share_not_found", null));

export const createShare = ({ id }) => post(`games/${id}/share`, {});

export const revokeShare = ({ id }) =>
  sendAsPlayer(`games/${id}/share`, { method: "DELETE" }).catch(unless("share_not_found", null));

export const readShared = (key, options) => send(`shared/${key}`, options);

/** All the moves of an attempt, each with the board after it. */
export async function readSharedMoves(key, attempt, signal) {
  const moves = [];
  let cursor = null;
  do {
    const page = await send(withQuery(`shared/${key}/moves`, { attempt, boards: true, limit: 1000, cursor }), { signal });
    moves.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return moves;
}

/** Calls `onShared` at once and after each change. Resolves when the stream ends, for a reason that it does not tell. */
export function streamShared(key, onShared, signal) {
  return new Promise((resolve) => {
    const stream = new EventSource(`shared/${key}/events`);
    const end = () => {
      stream.close();
      signal.removeEventListener("abort", end);
      resolve();
    };
    stream.addEventListener("game", ({ data }) => onShared(JSON.parse(data)));
    stream.addEventListener("error", end);
    signal.addEventListener("abort", end);
  });
}
