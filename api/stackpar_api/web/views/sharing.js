// Sharing one's game, and taking that back.

import { drawWatching, openSharing, showSharingProblem } from "../drawing/sharing.js";
import { asProblem } from "../network/http.js";
import { readMe, rename } from "../network/players.js";
import { createShare, readShare, revokeShare } from "../network/sharing.js";
import { askForName } from "./name-prompt.js";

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
