// The view that makes a challenge, and lists the player's own.

import { challengeUrl, go } from "../addresses.js";
import { showChallengesScreen } from "../drawing/challenges.js";
import { makeNewChallengeForm } from "../input/challenge-forms.js";
import { createChallenge, listChallenges } from "../network/challenges.js";
import { forgetUnanswered, newKey } from "../network/requests.js";
import { confirmPlayerFor } from "../state/challenge.js";
import { puzzlesOf } from "../state/puzzle-sets.js";
import { actionsUntil } from "./actions.js";
import { agreesToClosingTime } from "./challenge-tools.js";

/** @import { ViewContext } from "../main.js" */
/** @import { NewChallenge } from "../schemas.d.ts" */
/** @import { Wish } from "../state/puzzle-sets.js" */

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
