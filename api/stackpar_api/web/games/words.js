// What par means, and how a win measures up to it.

import { movesText, numberText, sentences } from "../page/words.js";

/** @import { Win } from "../play/synced-game.js" */
/** @import { Game, Par } from "../schemas.d.ts" */

/** @param {Par} par */
export const parLabel = (par) => (par.optimal ? "Par" : "Best known");

/** @param {Par} par @param {Par} firstPar */
export function parExplanation(par, firstPar) {
  if (par.length < firstPar.length) {
    const fall = `A shorter solution was found: the best known fell from ${firstPar.length} to ${par.length}.`;
    return sentences(fall, par.optimal && "None is shorter, so that is par.");
  }
  if (!par.optimal) return "Best known is the shortest solution found so far. You may beat it.";
  return firstPar.optimal ? "Par is the fewest moves that can solve it." : "The best known is now proven to be par, the fewest moves.";
}

/** @param {Game} game @param {Win} win */
export function describeWin({ move_count, par }, { assisted, beaten }) {
  const over = move_count - par.length;
  const target = par.optimal ? "par" : "the best known";
  const forTwoStars = Math.floor(par.length * 1.5);
  const unbeaten = par.optimal ? "Nobody can do better." : "Nothing shorter is known.";
  const praise = beaten ? "you beat the best known" : `that’s ${target}`;
  return {
    stars: over <= 0 ? 3 : move_count <= forTwoStars ? 2 : 1,
    title: over > 0 && !beaten ? "Congratulations!" : `Congratulations, ${praise}!`,
    detail: sentences(
      `Solved in ${movesText(move_count)}${assisted ? ", with help" : ""}.`,
      beaten && `The best known was ${beaten}.`,
      over > 0 ? `${numberText(over)} over ${target}.` : unbeaten,
    ),
    scale: [`★★★ ${target}`, forTwoStars > par.length && `★★ up to ${movesText(forTwoStars)}`, "★ any win"].filter(Boolean),
  };
}

/** The best win, with the unaided one beside it if help made the best. Empty before any win. @param {Game} game */
export function bestText({ best, best_unaided }) {
  if (best === null) return "";
  if (best === best_unaided) return numberText(best);
  return `${best_unaided === null ? "" : `${numberText(best_unaided)}, or `}${numberText(best)} with help`;
}
