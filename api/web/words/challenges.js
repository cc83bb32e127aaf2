// Challenges in sentences.

import { dayOf } from "../state/daily.js";
import { dayText, momentText } from "./dates.js";
import { countText, movesText } from "./text.js";

/** @import { Challenge, ChallengeItem, ItemResult, Streak } from "../schemas.d.ts" */

export const RANKING = "Most wins without help come first, then most wins, then fewest moves.";

/** @param {Challenge} challenge */
export function challengeTitle(challenge) {
  const day = dayOf(challenge);
  if (!day) return challenge.name;
  return challenge.closed ? `Card of ${dayText(day)}` : "Today’s card";
}

/** @param {Challenge} challenge */
export function closingText({ closed, closes_at }) {
  if (!closes_at) return "Open";
  return `${closed ? "Closed" : "Open until"} ${momentText(closes_at)}`;
}

/**
 * What a game says of the challenge whose item it is.
 * @param {Challenge} challenge @param {number} number
 */
export function challengeLinkText(challenge, number) {
  const place = challenge.items.length > 1 && `${number} of ${challenge.items.length}`;
  return [challengeTitle(challenge), place, challenge.closed && "closed, so a win no longer counts"].filter(Boolean).join(" · ");
}

/** @param {Challenge} challenge */
export function audienceText(challenge) {
  const audience = dayOf(challenge) ? "Everyone on this server" : "Everyone who has this challenge’s link";
  return `${audience} can see the name and results of whoever plays. The games stay private.`;
}

/** @param {Streak} streak */
export function streakText({ current, longest }) {
  const record = longest > current ? ` Your longest is ${countText(longest, "day")}.` : "";
  return (current ? `Your streak: ${countText(current, "day")}.` : "Win today’s card to start a streak.") + record;
}

/**
 * How the player has done on one item.
 * @param {ChallengeItem} item @param {ItemResult} [result]
 */
export function itemProgress({ game }, result) {
  if (result?.best) return `✓ Solved in ${movesText(result.best)}${result.assisted ? ", with help" : ""}`;
  return game ? "Started" : "";
}
