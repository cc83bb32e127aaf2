// Stepping through a game by slider, buttons and keys, on a board that is only looked at.

import { PUZZLE_UIS } from "../puzzles/index.js";
import { byId, make, setEnabled, update } from "./dom.js";
import { isFreeKey, listenToButtons } from "./input.js";
import { numberText } from "./words.js";

/** @import { Mark } from "../puzzles/ui.d.ts" */
/** @import { Board, Game } from "../schemas.d.ts" */

/**
 * @param {HTMLInputElement} slider
 * @param {{ position: number, length: number, span?: { first: number, last: number } }} state
 */
export function drawStepper(slider, { position, length, span = { first: 0, last: length } }) {
  const valueText = `After ${numberText(position)} of ${numberText(length)} moves`;
  update(slider, { min: span.first, max: span.last, "aria-valuetext": valueText });
  slider.valueAsNumber = position;
  const [canGoBack, canGoOn] = [position > 0, position < length];
  setEnabled({ "step-first": canGoBack, "step-back": canGoBack, "step-on": canGoOn, "step-last": canGoOn });
}

/** @type {Record<string, string>} */
const KEYS = { Home: "step-first", ArrowLeft: "step-back", ArrowRight: "step-on", End: "step-last" };

/**
 * Listens until the signal aborts.
 * @param {{ position: number, length: number, goTo(position: number): void }} stepper
 * @param {HTMLInputElement} slider
 * @param {AbortSignal} signal
 */
export function listenToStepping(stepper, slider, signal) {
  /** @type {Record<string, () => void>} */
  const steps = {
    "step-first": () => stepper.goTo(0),
    "step-back": () => stepper.goTo(stepper.position - 1),
    "step-on": () => stepper.goTo(stepper.position + 1),
    "step-last": () => stepper.goTo(stepper.length),
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (!KEYS[event.key] || !isFreeKey(event)) return;
    event.preventDefault();
    steps[KEYS[event.key]]();
  };
  listenToButtons(steps, signal);
  slider.addEventListener("input", () => stepper.goTo(slider.valueAsNumber), { signal });
  document.addEventListener("keydown", press, { signal });
}

/** A board that is only looked at. A screen reader gets it in words, and no buttons. */
export class ReadOnlyBoard {
  #board;
  #ui;
  #words = make("p", { class: "visually-hidden" });

  /** @param {Game} game */
  constructor(game) {
    this.#ui = PUZZLE_UIS[game.puzzle];
    this.#board = this.#ui.makeBoard(game, () => {});
    update(this.#board.element, { inert: "" });
    byId("board").replaceChildren(this.#board.element, this.#words);
  }

  /** @param {Game} game @param {Board} board @param {Mark[]} [marks] */
  show(game, board, marks = []) {
    this.#board.show({ ...game, legal_moves: [] }, board);
    this.#board.showMarks(marks);
    this.#words.textContent = `${this.#ui.describeBoard(board)}. The goal is ${this.#ui.describeBoard(game.goal)}.`;
  }
}
