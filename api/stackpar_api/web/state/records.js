// The best known lengths that wins in this browser have beaten. The service keeps only the new one.

import { readStored, store } from "../storage.js";

/** @import { Game } from "../schemas.d.ts" */

/** @param {Game} game */
const keyOf = ({ id, attempt }) => `${id}/${attempt}`;

/** @param {Game} game */
export const lengthBeatenBy = (game) => readStored("beaten")?.[keyOf(game)] ?? null;

/** @param {Game} game @param {number} length */
export const noteBeaten = (game, length) => store("beaten", { ...readStored("beaten"), [keyOf(game)]: length });
