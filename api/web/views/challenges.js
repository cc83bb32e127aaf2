// The view that makes a challenge, and lists the player's own.

import { challengeUrl, go } from "../addresses.js";
import { showChallengesScreen } from "../drawing/challenges.js";
import { makeNewChallengeForm } from "../input/challenge-forms.js";
import { createChallenge, listChallenges } from "../network/challenges.js";
import { forgetUnanswered } from "../network/requests.js";
import { actionsUntil } from "./actions.js";
import { agreesToClosingTime } from "./challenge-tools.js";

/** @import { ViewContext } from "../main.js" */
/** @import { NewChallenge } from "../schemas.d.ts" */

/** @param {{}} _params @param {ViewContext} context */
export async function showChallenges(_params, { puzzles, signal }) {
  let page = await listChallenges(null);
  if (signal.aborted) return;
  forgetUnanswered();
  const action = actionsUntil(signal);
  /** @type {(challenge: NewChallenge) => void} */
  const create = action("The challenge may not have been made. Trying again makes no second one.", async (body) => {
    if (!(await agreesToClosingTime(body.closes_at ?? null))) return;
    const { id } = await createChallenge(body);
    if (!signal.aborted) go(challengeUrl(id));
  });
  const onMore = action("No more challenges could be loaded.", async () => {
    page = await listChallenges(page.next_cursor);
    addPage(page);
  });
  const addPage = showChallengesScreen({ form: makeNewChallengeForm(puzzles, create), onMore });
  addPage(page);
}
