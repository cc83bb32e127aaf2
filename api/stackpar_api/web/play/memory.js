// What the browser remembers of a game, beside what the service does.

import { readStored, store, storeForGame } from "../page/storage.js";

/** @import { Board, Game, Hint } from "../schemas.d.ts" */

const MOST_HINTS = 200;

/** @param {Game} game */
export const positionOf = ({ id, attempt, move_count, board }) => JSON.stringify([id, attempt, move_count, board]);

/** The undone moves. They hold only for the position at which they were left. @param {Game} game */
export function redoable(game) {
  const stored = readStored("undone")?.[game.id];
  return stored?.position === positionOf(game) ? stored.moves : [];
}

/** @param {Game} game @param {string[]} moves */
const keepUndone = (game, moves) => storeForGame("undone", game.id, { position: positionOf(game), moves });

/** @param {Game} before @param {Game} after @param {string[]} undone */
export const noteUndone = (before, after, undone) => keepUndone(after, [...undone, ...redoable(before)]);

/** @param {Game} before @param {Game} after @param {string[]} played */
export function notePlayed(before, after, played) {
  const moves = redoable(before);
  if (moves.length === 0) return;
  const retraced = played.every((move, index) => move === moves[index]);
  keepUndone(after, retraced ? moves.slice(played.length) : []);
}

/** @param {Board} board @param {string} move */
const hintKey = (board, move) => `${JSON.stringify(board).replace(/"\w+":|"/g, "")} ${move}`;

/** @param {Game} game */
const hintsOf = ({ id }) => readStored("hints")?.[id] ?? [];

/** A review may find better than a hint without a proof, and must not blame the player for it. @param {Hint} hint */
export function noteHint({ game, move, optimal }) {
  if (!optimal) storeForGame("hints", game.id, [...hintsOf(game), hintKey(game.board, move)].slice(-MOST_HINTS));
}

/** Returns a test of whether a hint gave a move on a board. @param {Game} game */
export function hintedIn(game) {
  const hints = new Set(hintsOf(game));
  return (/** @type {Board} */ board, /** @type {string} */ move) => hints.has(hintKey(board, move));
}

/** @param {Game} game */
const attemptKey = ({ id, attempt }) => `${id}/${attempt}`;

/** The best known length that a win in this browser has beaten. The service keeps only the new one. @param {Game} game */
export const lengthBeatenBy = (game) => readStored("beaten")?.[attemptKey(game)] ?? null;

/** @param {Game} game @param {number} length */
export const noteBeaten = (game, length) => store("beaten", { ...readStored("beaten"), [attemptKey(game)]: length });

/**
 * Help that was asked for at a version of a game, and has not been shown. It counts if the service got the request.
 * @typedef {{ version: number, kind: "hint" | "solution" }} OwedHelp
 */

/** @param {Game} game */
export const owedHelp = ({ id }) => readStored("owedHelp")?.[id] ?? null;

/** @param {Game} game @param {OwedHelp["kind"] | null} kind Null when nothing is owed any more. */
export const noteOwedHelp = ({ id, version }, kind) => storeForGame("owedHelp", id, kind && { version, kind });
