// The view of one challenge.

import { challengesUrl, gameUrl, go, redirect } from "../addresses.js";
import { ChallengeScreen } from "../drawing/challenge.js";
import { askToConfirm } from "../drawing/dialogs.js";
import { saveFile } from "../drawing/download.js";
import { makeSettingsForm } from "../input/challenge-forms.js";
import { deleteChallenge, readResultsFile } from "../network/challenges.js";
import { ChallengeState } from "../state/challenge.js";
import { audienceText } from "../words/challenges.js";
import { actionsUntil } from "./actions.js";
import { askForName } from "./name-prompt.js";

/** @import { ViewParams } from "../addresses.js" */
/** @import { ChallengeActions } from "../drawing/challenge.js" */
/** @import { ViewContext } from "../main.js" */
/** @import { Challenge, ChallengeChange, ChallengeItem } from "../schemas.d.ts" */

const REFRESH_INTERVAL = 10_000;

/** @param {ViewParams["challenge"]} params @param {ViewContext} context */
export async function showChallenge({ id }, { puzzles, signal }) {
  const state = await ChallengeState.load(id, () => signal.aborted || screen.draw(state));
  if (signal.aborted) return;
  const action = actionsUntil(signal);
  /** @type {ChallengeActions} */
  const actions = {
    play: action("The game could not be started.", (item) => play(state, item, signal)),
    rename: action("Your name was not changed.", () => changeName(state)),
    showMore: action("No more results could be loaded.", () => state.loadMoreResults()),
    download: action("The results could not be downloaded.", () => download(state.challenge)),
    remove: action("The challenge may not have been deleted.", () => remove(state.challenge, signal)),
  };
  /** @type {(fields: ChallengeChange) => void} */
  const save = action("The change may not have been saved.", (fields) => state.change(fields).then(() => "Saved."));
  const screen = new ChallengeScreen(state, { puzzles, actions, settingsForm: makeSettingsForm(state.challenge, save) });
  screen.draw(state);

  const timer = setInterval(() => document.hidden || state.refresh(), REFRESH_INTERVAL);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("focus", () => state.refresh(), { signal });
}

/** @param {ChallengeState} state */
async function changeName(state) {
  const name = await askForName(state.player);
  if (name) await state.rename(name);
}

/** @param {ChallengeState} state @param {ChallengeItem} item @param {AbortSignal} signal */
async function play(state, item, signal) {
  if (state.needsName) {
    const wording = { question: "What should the results call you?", detail: audienceText(state.challenge), yes: "Join" };
    const name = await askForName(state.player, wording);
    if (!name) return;
    await state.rename(name);
  }
  const game = await state.join(item);
  if (!signal.aborted) go(gameUrl(game.id));
}

/** @param {Challenge} challenge */
async function download(challenge) {
  saveFile(`${challenge.name} results.csv`, await readResultsFile(challenge));
}

/** @param {Challenge} challenge @param {AbortSignal} signal */
async function remove(challenge, signal) {
  const detail = "Its link will stop working, and its results will be gone for good. The players keep their games.";
  if (!(await askToConfirm({ question: "Delete this challenge?", detail, yes: "Delete" }))) return;
  await deleteChallenge(challenge);
  if (!signal.aborted) redirect(challengesUrl());
}
