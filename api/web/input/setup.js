// The form for a new game.

import { byId } from "../drawing/dom.js";
import { makeChooser } from "./chooser.js";

/** Returns a function that gives the settings as they are chosen. */
export function offerNewGames(puzzles, onStart) {
  const { fields, settings } = makeChooser(puzzles);
  byId("setup-title").after(...fields);
  byId("setup").onsubmit = (event) => {
    event.preventDefault();
    onStart(settings());
  };
  return settings;
}
