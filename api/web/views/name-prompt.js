import { askForText } from "../drawing/dialogs.js";
import { DEFAULT_NAME } from "../network/sign-up.js";

/** Resolves to the name that the player wants, or to null. `wording` replaces parts of the question. */
export function askForName(player, wording) {
  const value = player && player.name !== DEFAULT_NAME ? player.name : "";
  const detail = "It is shown in challenges that you join, and to those who watch your games.";
  return askForText({ question: "Choose your name", detail, yes: "Save", ...wording, label: "Name", value });
}
