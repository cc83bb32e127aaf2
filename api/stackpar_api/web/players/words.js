// A player's name and streak, in sentences.

import { countText } from "../page/words.js";

/** @import { Player, Streak } from "../schemas.d.ts" */

export const WHO_SEES_NAMES = "Your name is shown to whoever sets a challenge that you join, and to those who watch your games.";

export const FORGETTING = "Only this browser knows who you are, and Safari forgets after seven days without a visit.";

/** @param {Player} player */
export const showingLabel = (player) => (player.public ? "Hide it from other players" : "Show it to other players");

/** @param {Streak} streak */
export function streakText({ current, longest }) {
  const record = longest > current ? ` Your longest is ${countText(longest, "day")}.` : "";
  return (current ? `Your streak: ${countText(current, "day")}.` : "Win today’s card to start a streak.") + record;
}
