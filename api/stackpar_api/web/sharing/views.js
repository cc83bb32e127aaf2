// Sharing one's game, and watching someone else's. Watching signs nobody up.

import { asProblem } from "../http/send.js";
import { go, puzzleUrl } from "../page/addresses.js";
import { inputById } from "../page/dom.js";
import { showPermanentProblem } from "../page/failures.js";
import { listenToButtons } from "../page/input.js";
import { focusBoard } from "../page/panel.js";
import { listenToStepping } from "../page/stepper.js";
import { firstOf } from "../page/time.js";
import { askForName } from "../players/dialogs.js";
import { readMe, rename } from "../players/network.js";
import { drawWatching, openSharing, showSharingProblem, SpectatorScreen } from "./drawing.js";
import { createShare, readShare, readShared, revokeShare } from "./network.js";
import { Spectator } from "./state.js";

/** @import { ViewContext } from "../main.js" */
/** @import { ViewParams } from "../page/addresses.js" */
/** @import { Game, Player, Share } from "../schemas.d.ts" */

/** @param {Game} game @param {AbortSignal} signal */
export function shareGame(game, signal) {
  /** @type {Player} */
  let player;
  /** @type {Share | null} */
  let share;
  /** Makes an action of a task that changes one of the two. @param {() => Promise<unknown>} task */
  const redrawingAfter = (task) => async () => {
    showSharingProblem(null);
    try {
      await task();
      if (!signal.aborted) drawWatching({ player, share }, actions);
    } catch (error) {
      showSharingProblem(asProblem(error));
    }
  };
  const actions = {
    start: redrawingAfter(async () => (share = await createShare(game))),
    stop: redrawingAfter(async () => (share = await revokeShare(game))),
    rename: redrawingAfter(async () => {
      const name = await askForName(player);
      if (name) player = await rename(name);
    }),
  };
  openSharing(game);
  redrawingAfter(async () => ([player, share] = [await readMe(), await readShare(game)]))();
}

/** @param {ViewParams["shared"]} params @param {ViewContext} context */
export async function showSpectator({ key }, { puzzles, signal: leaving }) {
  const shared = await readShared(key);
  if (leaving.aborted) return;
  const revocation = new AbortController();
  const signal = firstOf(leaving, revocation.signal);
  const screen = new SpectatorScreen(puzzles[shared.game.puzzle], shared.game);
  const spectator = new Spectator(key, shared, { onChange: draw, signal });

  function draw() {
    if (spectator.connection !== "revoked") return screen.draw(spectator);
    revocation.abort();
    showPermanentProblem("share_not_found");
  }

  listenToButtons({ replay: () => spectator.toggleRunning(), "try-it": () => go(puzzleUrl(spectator.game)) }, signal);
  listenToStepping(spectator, inputById("replay-slider"), signal);
  followWhileVisible(spectator, signal);
  draw();
  focusBoard();
}

/**
 * A browser gives one server six connections, so streams in hidden tabs could leave none for the page.
 * @param {Spectator} spectator @param {AbortSignal} signal
 */
function followWhileVisible(spectator, signal) {
  let visible = new AbortController();
  const adapt = () => {
    visible.abort();
    visible = new AbortController();
    if (!document.hidden) spectator.follow(firstOf(signal, visible.signal));
  };
  document.addEventListener("visibilitychange", adapt, { signal });
  adapt();
}
