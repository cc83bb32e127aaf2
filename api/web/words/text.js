// Numbers and sentences.

export const numberText = (number) => number.toLocaleString("en");

export const countText = (count, noun) => `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;

export const movesText = (count) => countText(count, "move");

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Joins the sentences that are there. */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
