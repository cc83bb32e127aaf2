// The form for a new game.

import { byId } from "../drawing/dom.js";
import { makeChooser } from "./chooser.js";

/** @import { NewGame, Puzzles } from "../schemas.d.ts" */

/**
 * Returns a function that gives the settings as they are chosen.
 * @param {Puzzles} puzzles @param {(settings: NewGame) => void} onStart
 */
export function showNewGameForm(puzzles, onStart) {
  const { fields, settings } = makeChooser(puzzles);
  byId("new-game-title").after(...fields);
  byId("new-game").onsubmit = (event) => {
    event.preventDefault();
    onStart(settings());
  };
  return settings;
}
