// What the page shows when a view or a button fails, and the ways on from there.

import { asProblem } from "../http/send.js";
import { becomeNewPlayer } from "../http/sign-up.js";
import { brokenLinkText, problemText } from "../http/words.js";
import { forgetLastPlayer, otherPlayers } from "../players/state.js";
import { go, homeUrl, playerUrl, restart } from "./addresses.js";
import { askToConfirm } from "./dialogs.js";
import { say, showEmptyPanel } from "./panel.js";

/** @import { Problem } from "../http/send.js" */
/** @import { Buttons } from "./panel.js" */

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

/**
 * Returns a function that makes a button's action of a task. Its actions run one at a time.
 * @param {AbortSignal} signal
 */
export function actionsUntil(signal) {
  let isUnderWay = false;

  /**
   * A task that fails says its `failure` and why, and one that resolves to a sentence says that.
   * @template {unknown[]} Values
   * @param {string} failure
   * @param {(...values: Values) => Promise<string | void>} task
   * @returns {(...values: Values) => Promise<void>}
   */
  function action(failure, task) {
    return async (...values) => {
      if (isUnderWay || signal.aborted) return;
      isUnderWay = true;
      say({ text: "" });
      try {
        const text = await task(...values);
        if (text && !signal.aborted) say({ text, tone: "note" });
      } catch (error) {
        const problem = asProblem(error);
        if (!signal.aborted) say({ text: `${failure} ${problemText(problem)}`, tone: "bad" }, recoveryButtons(problem));
      } finally {
        isUnderWay = false;
      }
    };
  }

  return action;
}
