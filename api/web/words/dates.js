// Times, in the player's own zone and manner.

/** No longer than need be. @param {string} time */
export function whenText(time) {
  const [date, now] = [new Date(time), new Date()];
  if (date.toDateString() === now.toDateString()) return `today ${date.toLocaleTimeString([], { timeStyle: "short" })}`;
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString([], { day: "numeric", month: "short", year });
}

/** @param {string} time */
export const momentText = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** A day such as 2026-03-01, which is the same in every zone. @param {string} day */
export const dayText = (day) => new Date(day).toLocaleDateString([], { dateStyle: "long", timeZone: "UTC" });
