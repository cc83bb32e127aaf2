// What the page shows in place of a view that could not be opened, and the ways on from there.

import { go, homeUrl, playerUrl, restart } from "../addresses.js";
import { askToConfirm } from "../drawing/dialogs.js";
import { say } from "../drawing/message.js";
import { showEmptyPanel } from "../drawing/panel.js";
import { asProblem } from "../network/http.js";
import { becomeNewPlayer } from "../network/sign-up.js";
import { forgetLastPlayer, otherPlayers } from "../state/other-players.js";
import { brokenLinkText, problemText } from "../words/problems.js";

/** @import { Buttons } from "../drawing/message.js" */
/** @import { Problem } from "../network/http.js" */

const HOME_BUTTON = { "Go to my game": () => go(homeUrl()) };

/** The titles for problems that no second try will mend. @type {Record<string, string>} */
const PERMANENT_PROBLEMS = {
  game_not_found: "No such game",
  challenge_not_found: "No such challenge",
  challenge_deleted: "Challenge deleted",
  share_not_found: "Not shared",
  device_link_gone: "Open the link again",
  device_link_refused: "This link no longer works",
};

export async function showUnknown() {
  showEmptyPanel("Nothing here", "This address leads nowhere. Part of the link may be missing.", HOME_BUTTON);
}

/** @param {string} code */
export const showPermanentProblem = (code) => showEmptyPanel(PERMANENT_PROBLEMS[code], problemText({ code }), HOME_BUTTON);

/** @param {Problem} problem @param {() => void} retry */
export function showProblem(problem, retry) {
  if (PERMANENT_PROBLEMS[problem.code]) showPermanentProblem(problem.code);
  else if (problem.code === "key_needed") showEmptyPanel("Sign-up key needed", problemText(problem), { "Enter the key": retry });
  else if (problem.status === 422) showEmptyPanel("No such puzzle", brokenLinkText(problem), HOME_BUTTON);
  else showEmptyPanel("Could not load this", problemText(problem), { "Try again": retry, ...recoveryButtons(problem) });
}

/**
 * Buttons for a problem that trying again may never mend.
 * @param {Problem} problem @returns {Buttons}
 */
export function recoveryButtons({ code }) {
  const switching = otherPlayers().length > 0 && { "Switch player": () => go(playerUrl()) };
  if (code === "unauthorized") return { ...switching, "Become a new player": replacePlayer };
  return code === "game_not_found" ? HOME_BUTTON : {};
}

async function replacePlayer() {
  const detail = "This browser will lose its way to your old games for good. If the server is only having trouble, try later instead.";
  if (!(await askToConfirm({ question: "Become a new player?", detail, yes: "Leave my old games" }))) return;
  try {
    await becomeNewPlayer();
  } catch (error) {
    say({ text: problemText(asProblem(error)), tone: "bad" }, { "Become a new player": replacePlayer });
    return;
  }
  forgetLastPlayer();
  restart();
}
