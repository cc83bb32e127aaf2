// A spectator's view of a shared game. It signs nobody up.

import { go, puzzleUrl } from "../addresses.js";
import { inputById } from "../drawing/dom.js";
import { focusBoard } from "../drawing/panel.js";
import { SpectatorScreen } from "../drawing/spectator.js";
import { listenToButtons } from "../input/clicks.js";
import { listenToStepping } from "../input/stepping.js";
import { readShared } from "../network/sharing.js";
import { Spectator } from "../state/spectator.js";
import { firstOf } from "../time.js";
import { showPermanentProblem } from "./problems.js";

/** @import { ViewParams } from "../addresses.js" */
/** @import { ViewContext } from "../main.js" */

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
