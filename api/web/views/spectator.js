// A spectator's view of a shared game. It signs nobody up.

import { go, puzzleUrl } from "../addresses.js";
import { byId } from "../drawing/dom.js";
import { focusBoard } from "../drawing/panel.js";
import { SpectatorScreen } from "../drawing/spectator.js";
import { listenToButtons } from "../input/clicks.js";
import { listenToStepping } from "../input/stepping.js";
import { readShared } from "../network/sharing.js";
import { Spectator } from "../state/spectator.js";
import { showProblem } from "./problems.js";

export async function showSpectator({ key }, { puzzles, signal: leaving }) {
  const shared = await readShared(key);
  if (leaving.aborted) return;
  const revocation = new AbortController();
  const signal = AbortSignal.any([leaving, revocation.signal]);
  const screen = new SpectatorScreen(puzzles[shared.game.puzzle], shared.game);
  const spectator = new Spectator(key, shared, { onChange: draw, signal });

  function draw() {
    if (spectator.connection !== "revoked") return screen.draw(spectator);
    revocation.abort();
    showProblem({ code: "share_not_found" });
  }

  listenToButtons({ replay: () => spectator.toggleRunning(), "try-it": () => go(puzzleUrl(spectator.game)) }, signal);
  listenToStepping(spectator, byId("replay-slider"), signal);
  followWhileVisible(spectator, signal);
  draw();
  focusBoard();
}

/** A browser gives one server six connections, so streams in hidden tabs could leave none for the page. */
function followWhileVisible(spectator, signal) {
  let visible = new AbortController();
  const adapt = () => {
    visible.abort();
    visible = new AbortController();
    if (!document.hidden) spectator.follow(AbortSignal.any([signal, visible.signal]));
  };
  document.addEventListener("visibilitychange", adapt, { signal });
  adapt();
}
