// Numbers, sentences, and times in the player's own zone and manner.

/** @typedef {{ text: string, tone?: "plain" | "note" | "bad" | "win" }} Message */

/** @param {number} number */
export const numberText = (number) => number.toLocaleString("en");

/** @param {number} count @param {string} noun */
export const countText = (count, noun) => `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} count */
export const movesText = (count) => countText(count, "move");

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Joins the sentences that are there. @param {...(string | false | 0 | null | undefined)} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

const DAY = 24 * 60 * 60 * 1000;

/** No longer than need be. @param {string} time */
export function whenText(time) {
  const [date, now] = [new Date(time), new Date()];
  if (date.toDateString() === now.toDateString()) return `today ${date.toLocaleTimeString([], { timeStyle: "short" })}`;
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString([], { day: "numeric", month: "short", year });
}

/** @param {string} time */
export const momentText = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** A time that is still to come. @param {string} time */
export function deadlineText(time) {
  const date = new Date(time);
  if (date.getTime() - Date.now() > 6 * DAY) return momentText(time);
  const weekday = date.toDateString() === new Date().toDateString() ? undefined : "short";
  return date.toLocaleTimeString([], { weekday, hour: "numeric", minute: "2-digit" });
}

/** A day such as 2026-03-01, which is the same in every zone. @param {string} day */
export const dayText = (day) => new Date(day).toLocaleDateString([], { dateStyle: "long", timeZone: "UTC" });
