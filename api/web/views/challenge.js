// The view of one challenge.

import { challengesUrl, gameUrl, go, redirect } from "../addresses.js";
import { ChallengeSheet } from "../drawing/challenge.js";
import { askToConfirm } from "../drawing/dialogs.js";
import { saveFile } from "../drawing/handing.js";
import { makeSettingsForm } from "../input/challenge-forms.js";
import { deleteChallenge, readResultsFile } from "../network/challenges.js";
import { Contest } from "../state/contest.js";
import { audienceText } from "../words/challenges.js";
import { errandsUntil } from "./errands.js";
import { askForName } from "./naming.js";

const REFRESH_PACE = 10_000;

export async function showChallenge({ id }, { puzzles, signal }) {
  const contest = await Contest.load(id, () => signal.aborted || sheet.draw(contest));
  if (signal.aborted) return;
  const errand = errandsUntil(signal);
  const actions = {
    play: errand("The game could not be started.", (item) => play(contest, item, signal)),
    rename: errand("Your name was not changed.", () => changeName(contest)),
    showMore: errand("No more results could be loaded.", () => contest.loadMoreResults()),
    download: errand("The results could not be downloaded.", () => download(contest.challenge)),
    remove: errand("The challenge may not have been deleted.", () => remove(contest.challenge, signal)),
  };
  const save = errand("The change may not have been saved.", (fields) => contest.change(fields).then(() => "Saved."));
  const sheet = new ChallengeSheet(contest, { puzzles, actions, settingsForm: makeSettingsForm(contest.challenge, save) });
  sheet.draw(contest);

  const timer = setInterval(() => document.hidden || contest.refresh(), REFRESH_PACE);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("focus", () => contest.refresh(), { signal });
}

async function changeName(contest) {
  const name = await askForName(contest.player);
  if (name) await contest.rename(name);
}

async function play(contest, item, signal) {
  if (contest.needsName) {
    const wording = { question: "What should the results call you?", detail: audienceText(contest.challenge), yes: "Join" };
    const name = await askForName(contest.player, wording);
    if (!name) return;
    await contest.rename(name);
  }
  const game = await contest.join(item);
  if (!signal.aborted) go(gameUrl(game.id));
}

async function download(challenge) {
  saveFile(`${challenge.name} results.csv`, await readResultsFile(challenge));
}

async function remove(challenge, signal) {
  const detail = "Its link will stop working, and its results will be gone for good. The players keep their games.";
  if (!(await askToConfirm({ question: "Delete this challenge?", detail, yes: "Delete" }))) return;
  await deleteChallenge(challenge);
  if (!signal.aborted) redirect(challengesUrl());
}
