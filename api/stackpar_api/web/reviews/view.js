// The review of one's own game. It is help, so the player agrees to it first. The game stays open until it has come.

import { asProblem } from "../http/send.js";
import { problemText } from "../http/words.js";
import { gameUrl, go, redirect, reviewUrl } from "../page/addresses.js";
import { byId, inputById } from "../page/dom.js";
import { listenToButtons } from "../page/input.js";
import { focusBoard, say } from "../page/panel.js";
import { listenToStepping } from "../page/stepper.js";
import { sentences } from "../page/words.js";
import { isSamePosition } from "../play/synced-game.js";
import { ReviewScreen } from "./drawing.js";
import { listenToGraph } from "./graph.js";
import { loadReview, ReviewState } from "./state.js";

/** @import { ViewContext } from "../main.js" */
/** @import { ViewParams } from "../page/addresses.js" */
/** @import { Message } from "../page/words.js" */
/** @import { GameState } from "../play/state.js" */
/** @import { WithHelp } from "../play/view.js" */
/** @import { LoadedReview } from "./state.js" */

/** @type {Message} */
const PLAYED_ON = { text: "You played on, so the review was not shown. It has counted as help.", tone: "note" };
const NOTHING_TO_REVIEW = { text: "There is nothing to review yet. Make a move first." };

/** A review on its way from the game's view to its own address. @type {LoadedReview | null} */
let loaded = null;
/** The game whose review an address asked for, on the way to the game's view. @type {string | null} */
let wantedId = null;

/**
 * Returns the action of a game's Review button. If the review's own address led here, it begins at once.
 * @param {GameState} state @param {WithHelp} withHelp @param {AbortSignal} signal
 */
export function offerReview(state, withHelp, signal) {
  let isLoading = false;

  /** @param {(url: string) => void} goTo */
  async function load(goTo) {
    const { game } = state;
    isLoading = true;
    say({ text: "Reviewing…" });
    try {
      const review = await loadReview(game, signal);
      if (signal.aborted) return;
      if (!review) return say(NOTHING_TO_REVIEW);
      // A player who has played on is not torn away.
      if (!isSamePosition(game, state.game)) {
        await state.catchUp();
        if (!signal.aborted) say(PLAYED_ON, { "Review now": () => isLoading || load(goTo) });
        return;
      }
      loaded = review;
      goTo(reviewUrl(game.id));
    } catch (error) {
      if (signal.aborted) return;
      const problem = asProblem(error);
      const text = sentences("No review came.", problemText(problem), problem.mayHaveActed && "It may have counted as help.");
      say({ text, tone: "bad" }, { "Try again": () => isLoading || load(goTo) });
    } finally {
      isLoading = false;
    }
  }

  /** @param {(url: string) => void} goTo */
  async function start(goTo) {
    if (state.game.move_count === 0 && state.game.attempt === 1) say(NOTHING_TO_REVIEW);
    else if (!isLoading) await withHelp("Review", () => load(goTo));
  }

  if (wantedId === state.game.id) start(redirect);
  wantedId = null;
  return () => start(go);
}

/** @param {ViewParams["review"]} params @param {ViewContext} context */
export async function showReview({ id }, { puzzles, gameList, signal }) {
  if (loaded?.game.id !== id) {
    wantedId = id;
    return redirect(gameUrl(id));
  }
  const { game } = loaded;
  const review = new ReviewState(loaded, { onChange: () => screen.draw(review), signal });
  loaded = null;
  const screen = new ReviewScreen(puzzles[game.puzzle], review);
  const actions = {
    "next-mistake": () => review.goToNextMistake(),
    "earlier-part": () => review.goTo(review.span.first - 1),
    "later-part": () => review.goTo(review.span.last),
    "leave-review": () => go(gameUrl(id)),
  };
  listenToButtons(actions, signal);
  listenToStepping(review, inputById("graph-slider"), signal);
  listenToGraph(review, signal);
  byId("attempts").addEventListener("change", () => review.showAttempt(Number(inputById("attempts").value)), { signal });
  // The review may have found a shorter solution.
  gameList.setCurrent({ ...game, par: review.totals.par });
  focusBoard();
  await review.goTo((review.firstMistake ?? 1) - 1);
}
