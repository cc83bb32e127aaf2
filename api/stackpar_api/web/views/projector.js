// A challenge for the whole room to see.

import { ProjectorScreen } from "../drawing/projector.js";
import { readStored, store } from "../storage.js";
import { followChallenge } from "./challenge.js";

/** @import { ViewParams } from "../addresses.js" */
/** @import { ViewContext } from "../main.js" */
/** @import { ChallengeState } from "../state/challenge.js" */

/** @param {ViewParams["projector"]} params @param {ViewContext} context */
export async function showProjector({ id }, { signal }) {
  /** @param {ChallengeState} state */
  const draw = (state) => screen.draw(state, Boolean(readStored("namesHidden")));
  const state = await followChallenge(id, draw, signal);
  if (signal.aborted) return;
  const screen = new ProjectorScreen(state.challenge, (areHidden) => {
    // Stored, so that a reload in front of the class does not show them.
    store("namesHidden", areHidden);
    draw(state);
  });
  draw(state);
}
