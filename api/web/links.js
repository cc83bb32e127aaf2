// A shared link holds a new game's settings, so whoever opens it gets a game of their own.

import { LOOKS } from "./puzzles/index.js";

export function linkTo(game) {
  const query = new URLSearchParams({ puzzle: game.puzzle, ...LOOKS[game.puzzle].shareSettings(game) });
  return `${location.origin}${location.pathname}?${query}`;
}

/** The settings in this page's address, or null. What trackers add to a link is passed over. */
export function sharedSettings() {
  const query = new URLSearchParams(location.search);
  if (!query.has("puzzle") && !query.has("card")) return null;
  const known = ["puzzle", "card", "stacks", "depth", "seed", "difficulty", "blocks", "target_peg", "start"];
  const given = known.filter((name) => query.has(name)).map((name) => [name, numberOrList(query.get(name))]);
  return { puzzle: "abacostack", ...Object.fromEntries(given) };
}

function numberOrList(text) {
  try {
    return /^(\d{1,9}|\[.*)$/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}
