// Times, in the player's own zone and manner.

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
