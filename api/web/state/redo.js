// The undone moves. They outlast a reload, and hold only for the position at which they were left.

import { readStored, store } from "../storage.js";

export const positionOf = ({ id, attempt, move_count, board }) => JSON.stringify([id, attempt, move_count, board]);

export function redoable(game) {
  const { position, moves } = readStored("redo") ?? {};
  return position === positionOf(game) ? moves : [];
}

const keep = (game, moves) => store("redo", { position: positionOf(game), moves });

export const noteUndone = (before, after, undone) => keep(after, [...undone, ...redoable(before)]);

export function notePlayed(before, after, played) {
  const moves = redoable(before);
  const retraced = played.every((move, index) => move === moves[index]);
  keep(after, retraced ? moves.slice(played.length) : []);
}
