// Numbers and sentences.

export const numberText = (number) => number.toLocaleString("en");

export const movesText = (count) => (count === 1 ? "1 move" : `${numberText(count)} moves`);

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Joins the sentences that are there. */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
