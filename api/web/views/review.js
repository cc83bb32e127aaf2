// The review of one's own game. It is help, so the player agrees to it first.

import { gameUrl, go, redirect, reviewUrl } from "../addresses.js";
import { askToConfirm } from "../drawing/dialogs.js";
import { inputById } from "../drawing/dom.js";
import { say } from "../drawing/message.js";
import { focusBoard } from "../drawing/panel.js";
import { ReviewScreen } from "../drawing/review.js";
import { listenToButtons } from "../input/clicks.js";
import { listenToStepping } from "../input/stepping.js";
import { readGame } from "../network/games.js";
import { ReviewState } from "../state/review.js";
import { helpWarning } from "../words/review.js";

/** @import { ViewParams } from "../addresses.js" */
/** @import { ViewContext } from "../main.js" */
/** @import { Game } from "../schemas.d.ts" */

/** The game whose review the player has just agreed to, on the way to its address. @type {string | null} */
let agreedId = null;

/** @param {Game} game */
const agreesToReview = async (game) =>
  game.assisted || askToConfirm({ question: "Review this game?", detail: helpWarning(game), yes: "Review", isHarmful: false });

/** @param {Game} game */
export async function startReview(game) {
  if (game.move_count === 0) return say({ text: "There is nothing to review yet. Make a move first." });
  if (!(await agreesToReview(game))) return;
  agreedId = game.id;
  go(reviewUrl(game.id));
}

/** @param {ViewParams["review"]} params @param {ViewContext} context */
export async function showReview({ id }, { puzzles, gameList, signal }) {
  const hasAgreed = agreedId === id;
  agreedId = null;
  const game = await readGame(id);
  if (signal.aborted) return;
  const mayReview = game.move_count > 0 && (hasAgreed || (await agreesToReview(game)));
  if (signal.aborted) return;
  if (!mayReview) return redirect(gameUrl(id));

  say({ text: "Reviewing…" });
  const review = await ReviewState.load(game, { onChange: () => screen.draw(review), signal });
  if (signal.aborted) return;
  const screen = new ReviewScreen(puzzles[game.puzzle], game);
  const actions = {
    "next-mistake": () => review.goToNextMistake(),
    "earlier-part": () => review.goTo(review.span.first - 1),
    "later-part": () => review.goTo(review.span.last),
    "leave-review": () => go(gameUrl(id)),
  };
  listenToButtons(actions, signal);
  listenToStepping(review, inputById("graph-slider"), signal);
  // The review may have found a shorter solution.
  gameList.setCurrent({ ...game, par: review.totals.par });
  focusBoard();
  await review.goTo((review.totals.first_mistake ?? 1) - 1);
}
