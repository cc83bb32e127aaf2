// The review of one's own game. It is help, so the player agrees to it first. The game stays open until it has come.

import { asProblem } from "../http/send.js";
import { problemText } from "../http/words.js";
import { gameUrl, go, redirect, reviewUrl } from "../page/addresses.js";
import { askToConfirm } from "../page/dialogs.js";
import { inputById } from "../page/dom.js";
import { listenToButtons } from "../page/input.js";
import { focusBoard, say } from "../page/panel.js";
import { listenToStepping } from "../page/stepper.js";
import { isSamePosition } from "../play/synced-game.js";
import { ReviewScreen } from "./drawing.js";
import { listenToGraph } from "./graph.js";
import { readPart, ReviewState } from "./state.js";
import { helpWarning } from "./words.js";

/** @import { ViewContext } from "../main.js" */
/** @import { ViewParams } from "../page/addresses.js" */
/** @import { GameState } from "../play/state.js" */
/** @import { Game } from "../schemas.d.ts" */
/** @import { ReviewPart } from "./state.js" */

/** A review on its way from the game's view to its own address. @type {{ game: Game, part: ReviewPart } | null} */
let loaded = null;
/** The game whose review an address asked for, on the way to the game's view. @type {string | null} */
let wantedId = null;

/** @param {Game} game */
const agreesToReview = async (game) =>
  game.assisted || askToConfirm({ question: "Review this game?", detail: helpWarning(game), yes: "Review", isHarmful: false });

/**
 * Returns the action of a game's Review button. If the review's own address led here, it begins at once.
 * @param {GameState} state @param {AbortSignal} signal
 */
export function offerReview(state, signal) {
  let isLoading = false;

  /** @param {(url: string) => void} goTo */
  async function load(goTo) {
    const { game } = state;
    isLoading = true;
    say({ text: "Reviewing…" });
    try {
      const part = await readPart(game, 0, signal);
      if (signal.aborted) return;
      // A player who has played on is not torn away.
      if (!isSamePosition(game, state.game)) return await state.catchUp();
      loaded = { game, part };
      goTo(reviewUrl(game.id));
    } catch (error) {
      if (signal.aborted) return;
      say({ text: `No review came. ${problemText(asProblem(error))}`, tone: "bad" }, { "Try again": () => isLoading || load(goTo) });
    } finally {
      isLoading = false;
    }
  }

  /** @param {(url: string) => void} goTo */
  async function start(goTo) {
    if (state.game.move_count === 0) say({ text: "There is nothing to review yet. Make a move first." });
    else if (!isLoading && (await agreesToReview(state.game))) await load(goTo);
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
  const { game, part } = loaded;
  loaded = null;
  const review = new ReviewState(game, part, { onChange: () => screen.draw(review), signal });
  const screen = new ReviewScreen(puzzles[game.puzzle], game);
  const actions = {
    "next-mistake": () => review.goToNextMistake(),
    "earlier-part": () => review.goTo(review.span.first - 1),
    "later-part": () => review.goTo(review.span.last),
    "leave-review": () => go(gameUrl(id)),
  };
  listenToButtons(actions, signal);
  listenToStepping(review, inputById("graph-slider"), signal);
  listenToGraph(review, signal);
  // The review may have found a shorter solution.
  gameList.setCurrent({ ...game, par: review.totals.par });
  focusBoard();
  await review.goTo((review.firstMistake ?? 1) - 1);
}
