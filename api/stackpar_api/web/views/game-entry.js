// What is different about a game that is played for a challenge: help needs a yes, and the ways on stay inside it.

import { challengeUrl, go } from "../addresses.js";
import { askToConfirm } from "../drawing/dialogs.js";
import { joinItem } from "../network/challenges.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { gameAfter } from "../state/starting.js";
import { HELP_WARNING } from "../words/entry.js";
import { startGame } from "./starting.js";

/** @import { Game } from "../schemas.d.ts" */
/** @import { Entry } from "../state/entry.js" */

/** @typedef {{ label: string, take: () => void }} WayOn */

/**
 * Returns a function that runs `help` if the player agrees to it, or need not be asked. One yes is enough for a game.
 * @param {Entry | null} entry @param {() => Game} currentGame
 */
export function askingBeforeHelp(entry, currentGame) {
  let hasAgreed = false;
  /** @param {string} yes @param {() => void} help */
  return async (yes, help) => {
    if (!hasAgreed && entry?.mindsHelp(currentGame())) {
      const detail = entry.status === "closed" ? `The challenge may be reopened. ${HELP_WARNING}` : HELP_WARNING;
      hasAgreed = await askToConfirm({ question: "Get help in this challenge?", detail, yes, isHarmful: false });
      if (!hasAgreed) return;
    }
    help();
  };
}

/**
 * Where the buttons lead that end a game. `results` is there only beside a `next` that does not lead to them.
 * @param {Game} game @param {Entry | null} entry @returns {{ next: WayOn, results?: WayOn }}
 */
export function waysOn(game, entry) {
  if (!entry || entry.status === "deleted") {
    return { next: { label: entry ? "New game" : PUZZLE_UIS[game.puzzle].nextLabel, take: () => startGame(() => gameAfter(game)) } };
  }
  const results = { label: "See the results", take: () => go(challengeUrl(entry.id)) };
  const { nextItem } = entry;
  if (entry.status === "practice") return { ...waysOn(game, null), results };
  if (!nextItem) return { next: results };
  return { next: { label: "Next puzzle", take: () => startGame(() => joinItem(entry, nextItem)) }, results };
}
