// The rows of a new challenge. Each asks for one puzzle, or for several from easy to hard.

import { make, makeButton } from "../drawing/dom.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { canRank } from "../state/puzzle-sets.js";
import { countText } from "../words/text.js";
import { makeChooser } from "./chooser.js";

/** @import { Puzzles } from "../schemas.d.ts" */
/** @import { Wish } from "../state/puzzle-sets.js" */

const MOST_PUZZLES = 20;

/** @param {Puzzles} puzzles */
function makeRow(puzzles) {
  const { fields, difficultyField, settings, size } = makeChooser(puzzles);
  const menu = make("select", { name: "count" }, new Option("1 puzzle", "1"));
  /** @param {number} count */
  const countName = (count) => countText(count, "puzzle") + (count > 1 && canRank(size()) ? ", from easy to hard" : "");
  const count = () => Number(menu.value);

  /** @param {number} room How many more puzzles the challenge can take. */
  function offerCounts(room) {
    const most = Math.min(count() + room, PUZZLE_UIS[settings().puzzle].countPuzzles(size()));
    const chosen = Math.min(count(), most);
    menu.replaceChildren(...Array.from({ length: most }, (_, at) => new Option(countName(at + 1), String(at + 1), false, at + 1 === chosen)));
    difficultyField.hidden = (chosen > 1 && canRank(size())) || !("difficulty_bands" in size());
  }

  const element = make("div", {}, ...fields, make("label", { class: "count" }, "How many ", menu));
  return { element, count, offerCounts, wish: () => ({ settings: settings(), size: size(), count: count() }) };
}

/**
 * Returns the list's `element`, its `addButton`, and a function that gives the `wishes` of its rows.
 * @param {Puzzles} puzzles
 * @returns {{ element: HTMLElement, addButton: HTMLElement, wishes: () => Wish[] }}
 */
export function makePuzzleList(puzzles) {
  /** @type {Set<ReturnType<typeof makeRow>>} */
  const rows = new Set();
  const element = make("ol", { class: "choosers" });
  const addButton = makeButton({}, () => add().querySelector("select")?.focus(), "Add a puzzle");
  const room = () => [...rows].reduce((left, row) => left - row.count(), MOST_PUZZLES);

  function shareTheRoom() {
    // A smaller size may lower a row's count, which leaves more for the rows before it too.
    for (const row of [...rows, ...rows]) row.offerCounts(room());
    addButton.hidden = room() === 0;
  }

  function add() {
    const row = makeRow(puzzles);
    const removal = makeButton({ class: "delete", title: "Remove", "aria-label": "Remove this puzzle" }, remove, "×");
    const item = make("li", {}, row.element, removal);

    function remove() {
      rows.delete(row);
      item.remove();
      shareTheRoom();
      addButton.focus();
    }

    rows.add(row);
    element.append(item);
    shareTheRoom();
    return item;
  }

  element.onchange = shareTheRoom;
  add();
  return { element, addButton, wishes: () => [...rows].map((row) => row.wish()) };
}
