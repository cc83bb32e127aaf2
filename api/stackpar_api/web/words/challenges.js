// Challenges in sentences.

import { dayOf } from "../state/daily.js";
import { dayText, deadlineText, momentText } from "./dates.js";
import { isolated } from "./names.js";
import { countText, movesText } from "./text.js";

/** @import { Challenge, ChallengeItem, ItemResult, Player, Result, Streak } from "../schemas.d.ts" */

export const RANKING = "Most wins without help come first, then most wins, then fewest moves.";
export const WHO_SEES_NAMES = "Your name is shown to whoever sets a challenge that you join, and to those who watch your games.";
export const BEHIND = "This could not be read again, so it may be out of date. Trying again…";
export const FORGETTING = "Only this browser knows who you are, and Safari forgets after seven days without a visit.";

/** @param {Challenge} challenge */
export function challengeTitle(challenge) {
  const day = dayOf(challenge);
  if (!day) return isolated(challenge.name);
  return challenge.closed ? `Card of ${dayText(day)}` : "Today’s card";
}

/** @param {Challenge} challenge */
export function closingText({ closed, closes_at }) {
  if (!closes_at) return "Open";
  return `${closed ? "Closed" : "Open until"} ${momentText(closes_at)}`;
}

/** @param {string} time */
export const dayEndText = (time) => `Today’s card ends at ${deadlineText(time)} your time. That is midnight in UTC, by which streaks go.`;

/** @param {Challenge} challenge @param {Player | null} player */
export function audienceText(challenge, player) {
  const isDaily = Boolean(dayOf(challenge));
  const audience = isDaily ? "Everyone on this server" : "Everyone who has this challenge’s link or code";
  const only = isDaily ? "Only you see your name" : "Only you and whoever set it see your name";
  const name = player?.public ? "You have chosen to show them your name." : `${only}, unless you choose to show it.`;
  return `${audience} can see the results. ${name} The games stay private.`;
}

/** @param {Player} player */
export const showingLabel = (player) => (player.public ? "Hide it from other players" : "Show it to other players");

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

/** A result in few words, and in smaller type what they leave out. @param {Result} result */
export function projectedScore({ solved, unaided, moves, items }) {
  if (solved === 0) return ["", "started"];
  const helped = solved - unaided;
  if (items.length === 1) return [movesText(moves), helped ? " with help" : ""];
  return [`${solved}/${items.length}`, ` ${movesText(moves)}${helped ? `, ${helped} helped` : ""}`];
}
