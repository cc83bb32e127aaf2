// What the page shows in place of a view that could not be opened, and the ways on from there.

import { go, homeUrl } from "../addresses.js";
import { askToConfirm } from "../drawing/dialogs.js";
import { say } from "../drawing/notice.js";
import { showVacancy } from "../drawing/panel.js";
import { remember } from "../memory.js";
import { asProblem } from "../network/http.js";
import { becomeNewPlayer } from "../network/player.js";
import { brokenLinkText, problemText } from "../words/problems.js";

const ONWARD = { "Go to my game": () => go(homeUrl()) };

export async function showUnknown() {
  showVacancy("Nothing here", "This address leads nowhere. Part of the link may be missing.", ONWARD);
}

export function showTrouble(problem, retry) {
  if (problem.code === "game_not_found") showVacancy("No such game", problemText(problem), ONWARD);
  else if (problem.code === "key_needed") showVacancy("Sign-up key needed", problemText(problem), { "Enter the key": retry });
  else if (problem.status === 422) showVacancy("No such puzzle", brokenLinkText(problem), ONWARD);
  else showVacancy("Could not load the game", problemText(problem), { "Try again": retry, ...remediesFor(problem) });
}

/** Buttons for a problem that trying again may never mend. */
export function remediesFor({ code }) {
  if (code === "unauthorized") return { "Become a new player": startAfresh };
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
  // Everything on the page was the old player's. A link is still worth following.
  history.replaceState(null, "", homeUrl() + location.search);
  location.reload();
}
