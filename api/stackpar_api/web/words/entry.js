// Whether a win counts for its challenge, in sentences.

import { dayOf } from "../state/daily.js";
import { challengeTitle } from "./challenges.js";
import { deadlineText } from "./dates.js";
import { movesText, sentences } from "./text.js";

/** @import { Game } from "../schemas.d.ts" */
/** @import { Entry, Fate } from "../state/entry.js" */
/** @import { Message } from "./text.js" */

export const HELP_WARNING = "After help, a win of this game counts as “with help”, even if you reset or delete it, and ranks below any win without.";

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
