// The view of one challenge.

import { challengeUrl, gameUrl, go, redirect } from "../addresses.js";
import { ChallengeScreen } from "../drawing/challenge.js";
import { askToChoose, closeOverlays } from "../drawing/dialogs.js";
import { makeSettingsForm } from "../input/challenge-forms.js";
import { ChallengeState, confirmPlayerFor } from "../state/challenge.js";
import { firstOf } from "../time.js";
import { audienceText } from "../words/challenges.js";
import { isolated } from "../words/names.js";
import { actionsUntil } from "./actions.js";
import { makersTools } from "./challenge-tools.js";
import { askForName } from "./name-prompt.js";
import { changePlayer, changeToNewPlayer } from "./new-player.js";
import { keepLooking } from "./polling.js";
import { showPermanentProblem } from "./problems.js";
import { showWayBack } from "./way-back.js";

/** @import { ViewParams } from "../addresses.js" */
/** @import { ChallengeActions } from "../drawing/challenge.js" */
/** @import { ViewContext } from "../main.js" */
/** @import { ChallengeItem } from "../schemas.d.ts" */

/**
 * Loads a challenge, and calls `draw` after each later look at it, until it is deleted or the signal aborts.
 * @param {string} id @param {(state: ChallengeState) => void} draw @param {AbortSignal} leaving
 */
export async function followChallenge(id, draw, leaving) {
  const deletion = new AbortController();
  const signal = firstOf(leaving, deletion.signal);
  const state = await ChallengeState.load(id, (changed) => {
    if (signal.aborted) return;
    if (!changed.isDeleted) return draw(changed);
    deletion.abort();
    closeOverlays();
    showPermanentProblem("challenge_deleted");
  });
  if (!signal.aborted) keepLooking(() => state.refresh(), signal);
  return state;
}

/** @param {ViewParams["challenge"]} params @param {ViewContext} context */
export async function showChallenge({ id }, { puzzles, signal }) {
  const state = await followChallenge(id, (changed) => screen.draw(changed), signal);
  if (signal.aborted) return;
  // A code stops working when its challenge closes, and the address must not.
  if (id !== "daily" && id !== state.challenge.id) return redirect(challengeUrl(state.challenge.id));
  const action = actionsUntil(signal);
  /** @type {ChallengeActions} */
  const actions = {
    ...makersTools(state, action, signal),
    play: action("The game could not be started.", (item) => play(state, item, signal)),
    rename: action("Your name may not have been changed.", () => changeName(state)),
    showName: action("Who sees your name may not have changed.", (isShown) => state.showName(isShown)),
    newPlayer: action("The player was not changed.", changeToNewPlayer),
    showWayBack: action("No link was made.", showWayBack),
    showMore: action("No more results could be loaded.", () => state.showMoreResults()),
    goToToday: () => go(challengeUrl("daily")),
  };
  const screen = new ChallengeScreen(state, { puzzles, actions, settingsForm: makeSettingsForm(actions) });
  screen.draw(state);
}

/** @param {ChallengeState} state */
async function changeName(state) {
  const name = await askForName(state.player);
  if (name) await state.rename(name);
}

/** @param {ChallengeState} state @param {ChallengeItem} item @param {AbortSignal} signal */
async function play(state, item, signal) {
  if (state.mayBeSomeoneElse) {
    const who = state.needsName ? "whoever set this challenge" : isolated(state.player?.name ?? "");
    const detail = `This browser plays as ${who}, and a win would be theirs.`;
    const choice = await askToChoose({ question: "Is this you?", detail, yes: "Yes, that is me", other: "No, I am a new player" });
    if (choice === "other") await changePlayer(null);
    if (choice !== "yes") return;
  }
  if (state.needsName) {
    const wording = { question: "What should the results call you?", detail: audienceText(state.challenge, state.player), yes: "Join" };
    const name = await askForName(state.player, wording);
    if (!name) return;
    await state.rename(name);
  }
  confirmPlayerFor(state.challenge.id);
  const game = await state.join(item);
  if (!signal.aborted) go(gameUrl(game.id));
}
