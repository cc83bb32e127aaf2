// The ids of daily challenges.

/** @import { Challenge, ChallengeEntry } from "../schemas.d.ts" */

/**
 * The day of a daily challenge, as in its id; or nothing, for any other.
 * @param {Challenge | ChallengeEntry} challenge
 */
export const dayOf = ({ id }) => /^daily-(.+)/.exec(id)?.[1];

/** @param {string} day */
export function dailyIdBefore(day) {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() - 1);
  return `daily-${date.toISOString().slice(0, 10)}`;
}
