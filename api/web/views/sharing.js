// Sharing one's game, and taking that back.

import { drawWatching, openSharing, showSharingProblem } from "../drawing/sharing.js";
import { readMe, rename } from "../network/account.js";
import { asProblem } from "../network/http.js";
import { createShare, readShare, revokeShare } from "../network/sharing.js";
import { askForName } from "./naming.js";

export function offerSharing(game, signal) {
  let known = {};
  /** Makes an action of a task that resolves to what it learned. */
  const learning = (task) => async () => {
    showSharingProblem(null);
    try {
      known = { ...known, ...(await task()) };
      if (!signal.aborted) drawWatching(known, actions);
    } catch (error) {
      showSharingProblem(asProblem(error));
    }
  };
  const actions = {
    start: learning(async () => ({ share: await createShare(game) })),
    stop: learning(async () => ({ share: await revokeShare(game) })),
    rename: learning(async () => {
      const name = await askForName(known.player);
      return name && { player: await rename(name) };
    }),
  };
  openSharing(game);
  learning(async () => ({ player: await readMe(), share: await readShare(game) }))();
}
