// From what a challenge's form asks for to the challenge's puzzles.

import { PUZZLE_UIS } from "../puzzles/index.js";
import { dealTasks } from "./network.js";

/** @import { Size } from "../puzzles/ui.d.ts" */
/** @import { NewGame } from "../schemas.d.ts" */

/** @typedef {{ settings: NewGame, size: Size, count: number }} Wish */

/** Whether puzzles of a size can run from easy to hard. On the largest cards, no par is known ahead. @param {Size} size */
export const canRank = (size) => !("difficulty_bands" in size) || Boolean(size.pars);

/** @param {Wish} wish @param {string} seed @returns {Promise<NewGame[]>} */
async function puzzlesFor({ settings, size, count }, seed) {
  if (count === 1 || !canRank(size)) return Array(count).fill(settings);
  const ui = PUZZLE_UIS[settings.puzzle];
  const { items } = await dealTasks(ui.sizeSettings(size), Math.min(count, ui.countPuzzles(size)), seed);
  return items.map(({ setup }) => setup);
}

/**
 * Several sets of one size become one, since they could hold the same puzzle.
 * @param {Wish[]} wishes @param {string} seed The same one gives the same puzzles, so that a retry is the same request.
 */
export async function puzzlesOf(wishes, seed) {
  /** @type {Wish[]} */
  const joined = [];
  for (const wish of wishes) {
    const earlier = wish.count > 1 && canRank(wish.size) && joined.find(({ size, count }) => size === wish.size && count > 1);
    if (earlier) earlier.count += wish.count;
    else joined.push({ ...wish });
  }
  return (await Promise.all(joined.map((wish) => puzzlesFor(wish, seed)))).flat();
}
