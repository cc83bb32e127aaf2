// Finding a challenge by the code on the board.

import { challengeUrl, go } from "../addresses.js";
import { showContent } from "../drawing/content.js";
import { makeCodeForm } from "../input/challenge-forms.js";
import { findChallenge } from "../network/challenges.js";
import { confirmPlayerFor } from "../state/challenge.js";
import { actionsUntil } from "./actions.js";

/** @import { ViewContext } from "../main.js" */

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
