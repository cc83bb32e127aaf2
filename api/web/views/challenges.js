// The view that makes a challenge, and lists the player's own.

import { challengeUrl, go } from "../addresses.js";
import { showChallengesSheet } from "../drawing/challenges.js";
import { makeNewChallengeForm } from "../input/challenge-forms.js";
import { createChallenge, listChallenges } from "../network/challenges.js";
import { errandsUntil } from "./errands.js";

export async function showChallenges(_address, { puzzles, signal }) {
  let page = await listChallenges(null);
  if (signal.aborted) return;
  const errand = errandsUntil(signal);
  const create = errand("The challenge could not be made.", async (body) => {
    const { id } = await createChallenge(body);
    if (!signal.aborted) go(challengeUrl(id));
  });
  const onMore = errand("No more challenges could be loaded.", async () => {
    page = await listChallenges(page.next_cursor);
    addPage(page);
  });
  const addPage = showChallengesSheet({ form: makeNewChallengeForm(puzzles, create), onMore });
  addPage(page);
}
