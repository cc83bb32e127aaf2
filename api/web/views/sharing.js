// Sharing one's game, and taking that back.

import { drawWatching, openSharing, showSharingProblem } from "../drawing/sharing.js";
import { asProblem } from "../network/http.js";
import { readMe, rename } from "../network/players.js";
import { createShare, readShare, revokeShare } from "../network/sharing.js";
import { askForName } from "./name-prompt.js";

export function shareGame(game, signal) {
  let known = {};
  /** Makes an action of a task that resolves to what it learned. */
  const updating = (task) => async () => {
    showSharingProblem(null);
    try {
      known = { ...known, ...(await task()) };
      if (!signal.aborted) drawWatching(known, actions);
    } catch (error) {
      showSharingProblem(asProblem(error));
    }
  };
  const actions = {
    start: updating(async () => ({ share: await createShare(game) })),
    stop: updating(async () => ({ share: await revokeShare(game) })),
    rename: updating(async () => {
      const name = await askForName(known.player);
      return name && { player: await rename(name) };
    }),
  };
  openSharing(game);
  updating(async () => ({ player: await readMe(), share: await readShare(game) }))();
}
