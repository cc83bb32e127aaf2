import { askForText } from "../drawing/dialogs.js";
import { DEFAULT_NAME } from "../network/sign-up.js";
import { WHO_SEES_NAMES } from "../words/challenges.js";

/** @import { Wording } from "../drawing/dialogs.js" */
/** @import { Player } from "../schemas.d.ts" */

/**
 * Resolves to the name that the player wants, or to null. `wording` replaces parts of the question.
 * @param {Player | null} player @param {Wording} [wording]
 */
export function askForName(player, wording) {
  const value = player && player.name !== DEFAULT_NAME ? player.name : "";
  const detail = player?.public ? "You have chosen to show it to everyone in results." : WHO_SEES_NAMES;
  return askForText({ question: "Choose your name", detail, yes: "Save", ...wording, label: "Name", value });
}
