// Challenges in sentences, and whether a win counts.

import { isolated } from "../page/names.js";
import { dayText, deadlineText, momentText, movesText, sentences } from "../page/words.js";
import { dayOf } from "./state.js";

/** @import { Message } from "../page/words.js" */
/** @import { Challenge, ChallengeItem, Game, ItemResult, Player, Result } from "../schemas.d.ts" */
/** @import { Entry, Fate } from "./entry.js" */

export const RANKING = "Most wins without help come first, then most wins, then fewest moves.";
export const BEHIND = "This could not be read again, so it may be out of date. Trying again…";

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

/** @param {Entry} entry @param {Game} game */
export const entryHelpWarning = (entry, { status }) =>
  sentences(
    status === "solved" && "This win stays unaided.",
    entry.status === "closed" && "The challenge may be reopened.",
    "After help, a win of this game counts as “with help”, even if you reset or delete it, and ranks below any win without.",
  );

/** @param {Entry} entry */
const whyClosed = (entry) => (dayOf(entry) ? "the card’s day was over" : "the challenge had closed");

/** @param {Entry} entry */
export function entryTitle({ challenge, item }) {
  if (!challenge) return "Challenge";
  return challengeTitle(challenge) + (challenge.items.length > 1 ? ` · ${item} of ${challenge.items.length}` : "");
}

/**
 * What a win would be worth from now on.
 * @param {Entry} entry @param {Game} game @returns {Message}
 */
export function describeEntry(entry, { assisted }) {
  const { status, challenge, isBehind } = entry;
  if (status === "deleted") return { text: "The challenge was deleted, so a win no longer counts.", tone: "bad" };
  if (status === "removed") return { text: "This game was removed from the challenge, so a win no longer counts.", tone: "bad" };
  if (status === "practice") return { text: `This is practice, and a win does not count: ${whyClosed(entry)}.`, tone: "note" };
  if (isBehind) return { text: "The server does not say just now whether a win counts.", tone: "note" };
  if (!challenge) return { text: "Checking whether a win counts…" };
  const isDaily = Boolean(dayOf(entry));
  if (status === "closed") {
    const cause = isDaily ? "A new day’s card is out" : "The challenge has closed";
    return { text: `${cause}, so a win here no longer counts.`, tone: "bad" };
  }
  const counts = `A win counts${assisted ? " as “with help”" : ""}`;
  if (!challenge.closes_at) return { text: `The challenge is open. ${counts}.` };
  return { text: `${counts} until ${deadlineText(challenge.closes_at)}${isDaily ? " your time, when today’s card ends" : ""}.` };
}

/** @param {Fate} fate @param {Entry} entry */
export function fateText(fate, entry) {
  const { result, isBehind } = entry;
  const earlier = result?.best && `Your earlier win in ${movesText(result.best)}${result.assisted ? "" : " without help"} stays your result.`;
  const texts = {
    unknown: isBehind ? "It is not known yet whether this win counts." : "Checking whether this win counts…",
    counts: "This win counts.",
    outdone: sentences(earlier),
    late: sentences(`This win does not count: ${whyClosed(entry)}.`, entry.status === "open" && "It is open again, so reset and win anew.", earlier),
    practice: `This win was practice, and does not count: ${whyClosed(entry)}.`,
    removed: "This win does not count: the game was removed from the challenge.",
    deleted: "This win does not count: the challenge was deleted.",
  };
  return texts[fate];
}
