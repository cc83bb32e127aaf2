// The views of challenges: the list, joining by a code, one challenge, and its projector.

import { forgetUnanswered, newKey } from "../http/requests.js";
import { challengeUrl, gameUrl, go, redirect } from "../page/addresses.js";
import { askToChoose, closeOverlays } from "../page/dialogs.js";
import { actionsUntil, showPermanentProblem } from "../page/failures.js";
import { isolated } from "../page/names.js";
import { showContent } from "../page/panel.js";
import { readStored, store } from "../page/storage.js";
import { firstOf, keepLooking } from "../page/time.js";
import { askForName, changePlayer, changeToNewPlayer, showWayBack } from "../players/dialogs.js";
import { ChallengeScreen, showChallengesScreen } from "./drawing.js";
import { makeCodeForm, makeNewChallengeForm, makeSettingsForm } from "./forms.js";
import { agreesToClosingTime, makersTools } from "./makers-tools.js";
import { createChallenge, findChallenge, listChallenges } from "./network.js";
import { ProjectorScreen } from "./projector.js";
import { puzzlesOf } from "./puzzle-sets.js";
import { ChallengeState, confirmPlayerFor } from "./state.js";
import { audienceText } from "./words.js";

/** @import { ViewContext } from "../main.js" */
/** @import { ViewParams } from "../page/addresses.js" */
/** @import { ChallengeItem, NewChallenge } from "../schemas.d.ts" */
/** @import { ChallengeActions } from "./drawing.js" */
/** @import { Wish } from "./puzzle-sets.js" */

/** @param {{}} _params @param {ViewContext} context */
export async function showChallenges(_params, { puzzles, signal }) {
  let page = await listChallenges(null);
  if (signal.aborted) return;
  forgetUnanswered();
  const action = actionsUntil(signal);
  const seed = newKey();
  /** @type {(challenge: Omit<NewChallenge, "puzzles">, wishes: Wish[]) => void} */
  const create = action("The challenge may not have been made. Trying again makes no second one.", async (body, wishes) => {
    if (!(await agreesToClosingTime(body.closes_at ?? null))) return;
    const { id } = await createChallenge({ ...body, puzzles: await puzzlesOf(wishes, seed) });
    confirmPlayerFor(id);
    if (!signal.aborted) go(challengeUrl(id));
  });
  const onMore = action("No more challenges could be loaded.", async () => {
    page = await listChallenges(page.next_cursor);
    addPage(page);
  });
  const addPage = showChallengesScreen({ form: makeNewChallengeForm(puzzles, create), onMore });
  addPage(page);
}

/** @param {{}} _params @param {ViewContext} context */
export async function showJoin(_params, { signal }) {
  const find = actionsUntil(signal)("No challenge was found.", async (/** @type {string} */ typed) => {
    // The whole link may be pasted in a code's place.
    const { id } = await findChallenge(/#challenge\/([\w-]+)/.exec(typed)?.[1] ?? typed);
    confirmPlayerFor(null);
    if (!signal.aborted) go(challengeUrl(id));
  });
  const form = makeCodeForm(find);
  showContent("Join a challenge", "Type the code that you were given.", form);
  form.querySelector("input")?.focus();
}

/**
 * Loads a challenge, and calls `draw` after each later look at it, until it is deleted or the signal aborts.
 * @param {string} id @param {(state: ChallengeState) => void} draw @param {AbortSignal} leaving
 */
async function followChallenge(id, draw, leaving) {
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
