// The undone moves. They outlast a reload, and hold only for the position at which they were left.

import { readStored, storeForGame } from "../storage.js";

/** @import { Game } from "../schemas.d.ts" */

/** @param {Game} game */
export const positionOf = ({ id, attempt, move_count, board }) => JSON.stringify([id, attempt, move_count, board]);

/** @param {Game} game */
export function redoable(game) {
  const stored = readStored("undone")?.[game.id];
  return stored?.position === positionOf(game) ? stored.moves : [];
}

/** @param {Game} game @param {string[]} moves */
const keep = (game, moves) => storeForGame("undone", game.id, { position: positionOf(game), moves });

/** @param {Game} before @param {Game} after @param {string[]} undone */
export const noteUndone = (before, after, undone) => keep(after, [...undone, ...redoable(before)]);

/** @param {Game} before @param {Game} after @param {string[]} played */
export function notePlayed(before, after, played) {
  const moves = redoable(before);
  if (moves.length === 0) return;
  const retraced = played.every((move, index) => move === moves[index]);
  keep(after, retraced ? moves.slice(played.length) : []);
}
