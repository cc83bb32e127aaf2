// What the page shows in place of a view that could not be opened, and the ways on from there.

import { go, homeUrl, playerUrl, restart } from "../addresses.js";
import { askToConfirm } from "../drawing/dialogs.js";
import { say } from "../drawing/notice.js";
import { showVacancy } from "../drawing/panel.js";
import { remember } from "../memory.js";
import { asProblem } from "../network/http.js";
import { becomeNewPlayer } from "../network/player.js";
import { playersAside } from "../state/identities.js";
import { brokenLinkText, problemText } from "../words/problems.js";

const ONWARD = { "Go to my game": () => go(homeUrl()) };

/** The titles for problems that no second try will mend. */
const DEAD_ENDS = {
  game_not_found: "No such game",
  challenge_not_found: "No such challenge",
  share_not_found: "Not shared",
  device_link_gone: "Open the link again",
  device_link_refused: "This link no longer works",
};

export async function showUnknown() {
  showVacancy("Nothing here", "This address leads nowhere. Part of the link may be missing.", ONWARD);
}

export function showTrouble(problem, retry) {
  if (DEAD_ENDS[problem.code]) showVacancy(DEAD_ENDS[problem.code], problemText(problem), ONWARD);
  else if (problem.code === "key_needed") showVacancy("Sign-up key needed", problemText(problem), { "Enter the key": retry });
  else if (problem.status === 422) showVacancy("No such puzzle", brokenLinkText(problem), ONWARD);
  else showVacancy("Could not load this", problemText(problem), { "Try again": retry, ...remediesFor(problem) });
}

/** Buttons for a problem that trying again may never mend. */
export function remediesFor({ code }) {
  const switching = playersAside().length > 0 && { "Switch player": () => go(playerUrl()) };
  if (code === "unauthorized") return { ...switching, "Become a new player": startAfresh };
  return code === "game_not_found" ? ONWARD : {};
}

async function startAfresh() {
  const detail = "This browser will lose its way to your old games for good. If the server is only having trouble, try later instead.";
  if (!(await askToConfirm({ question: "Become a new player?", detail, yes: "Leave my old games" }))) return;
  try {
    await becomeNewPlayer();
  } catch (error) {
    say({ text: problemText(asProblem(error)), tone: "bad" }, { "Become a new player": startAfresh });
    return;
  }
  remember("game", null);
  restart();
}
