// Numbers and sentences.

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
