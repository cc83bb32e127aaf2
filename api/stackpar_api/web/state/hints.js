// The hints that this browser showed without a proof. A review may find better, and must not blame the player for them.

import { readStored, storeForGame } from "../storage.js";

/** @import { Board, Game, Hint } from "../schemas.d.ts" */

const MOST_KEPT = 200;

/** @param {Board} board @param {string} move */
const keyOf = (board, move) => `${JSON.stringify(board).replace(/"\w+":|"/g, "")} ${move}`;

/** @param {Game} game */
const hintsOf = ({ id }) => readStored("hints")?.[id] ?? [];

/** @param {Hint} hint */
export function noteHint({ game, move, optimal }) {
  if (!optimal) storeForGame("hints", game.id, [...hintsOf(game), keyOf(game.board, move)].slice(-MOST_KEPT));
}

/** Returns a test of whether a hint gave a move on a board. @param {Game} game */
export function hintedIn(game) {
  const hints = new Set(hintsOf(game));
  return (/** @type {Board} */ board, /** @type {string} */ move) => hints.has(keyOf(board, move));
}
