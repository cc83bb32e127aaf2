// Names that people chose, made safe to show beside other text, and told apart.

/** @import { NamedPlayer, ResultPage } from "../schemas.d.ts" */

/** These turn the text after them around, and can break out of an isolate to do so. Joiners are harmless, and stay. */
const DISRUPTIVE = /[\u2028-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const TAG_LENGTH = 4;

/** For a field's `pattern`: the service refuses a name in which nothing can be seen. */
export const VISIBLE_NAME = String.raw`.*[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{Mn}\u2800\ufffc].*`;

/** @param {string} name */
export const harmless = (name) => name.replace(DISRUPTIVE, "");

/** For a place in a sentence, into which its direction of writing must not spill. @param {string} name */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${harmless(name)}\u2069` : harmless(name));

/** @param {string} name */
const asItReads = (name) => name.normalize("NFKC").toLowerCase().replace(/[\s\p{Default_Ignorable_Code_Point}\u2800\ufffc]/gu, "");

/** Such as " #3f2a". A neutral name holds it already. @param {NamedPlayer} player */
export function tagOf({ id, name }) {
  const tag = id.slice(0, TAG_LENGTH);
  return name === `Player ${tag}` ? "" : ` #${tag}`;
}

/**
 * Returns a function that gives a tag for each player whose name reads like another's, or may, and else "".
 * @param {ResultPage} page @returns {(player: NamedPlayer) => string}
 */
export function tagsIn({ items, total }) {
  /** @type {Map<string, Set<string>>} */
  const bearers = new Map();
  for (const { id, name } of items.map(({ player }) => player)) bearers.set(asItReads(name), (bearers.get(asItReads(name)) ?? new Set()).add(id));
  return (player) => {
    const isShared = items.length < total || (bearers.get(asItReads(player.name))?.size ?? 0) > 1;
    return isShared ? tagOf(player) : "";
  };
}
