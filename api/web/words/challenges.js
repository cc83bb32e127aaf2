// Challenges in sentences.

import { dayOf } from "../state/daily.js";
import { dayText, momentText } from "./dates.js";
import { countText, movesText } from "./text.js";

export const RANKING = "Most wins without help come first, then most wins, then fewest moves.";

export function challengeTitle(challenge) {
  if (!dayOf(challenge)) return challenge.name;
  return challenge.closed ? `Card of ${dayText(dayOf(challenge))}` : "Today’s card";
}

export function closingText({ closed, closes_at }) {
  if (closed) return `Closed ${momentText(closes_at)}`;
  return closes_at ? `Open until ${momentText(closes_at)}` : "Open";
}

/** What a game says of the challenge whose item it is. */
export function challengeLinkText(challenge, number) {
  const place = challenge.items.length > 1 && `${number} of ${challenge.items.length}`;
  return [challengeTitle(challenge), place, challenge.closed && "closed, so a win no longer counts"].filter(Boolean).join(" · ");
}

export function audienceText(challenge) {
  const audience = dayOf(challenge) ? "Everyone on this server" : "Everyone who has this challenge’s link";
  return `${audience} can see the name and results of whoever plays. The games stay private.`;
}

export function streakText({ current, longest }) {
  const record = longest > current ? ` Your longest is ${countText(longest, "day")}.` : "";
  return (current ? `Your streak: ${countText(current, "day")}.` : "Win today’s card to start a streak.") + record;
}

/** How the player has done on one item. */
export function itemProgress({ game }, result) {
  if (result?.best) return `✓ Solved in ${movesText(result.best)}${result.assisted ? ", with help" : ""}`;
  return game ? "Started" : "";
}
