// What the play panel has in every mode: a title, the score and a board.

import { PUZZLE_UIS } from "../puzzles/index.js";
import { parLabel } from "../words/score.js";
import { numberText } from "../words/text.js";
import { byId, make, setText, update } from "./dom.js";
import { say } from "./message.js";

/** @import { Mark } from "../puzzles/ui.d.ts" */
/** @import { Board, Game, Par } from "../schemas.d.ts" */
/** @import { Buttons } from "./message.js" */

/**
 * Shows the parts of the page whose `data-modes` name this one.
 * @param {"empty" | "game" | "review" | "spectate" | "content" | "projector"} mode @param {string} [title] @param {boolean} [isWide]
 */
export function enterMode(mode, title, isWide = false) {
  document.body.dataset.mode = mode;
  document.body.classList.toggle("wide", isWide);
  // The content may hold a secret link.
  if (mode !== "content" && mode !== "projector") byId("content").replaceChildren();
  document.title = title ? `${title} | Stackpar` : "Stackpar";
  fitBoard();
}

/** Boards are drawn to the width of their place, which the oldest browsers' CSS cannot measure. */
export function fitBoard() {
  update(byId("board"), { "--board-width": `${byId("board").clientWidth}px` });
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

/** @param {number} moveCount @param {Par} par */
export function drawScore(moveCount, par) {
  setText("moves", numberText(moveCount));
  setText("par", numberText(par.length));
  setText("par-label", parLabel(par));
  update(byId("meter"), { "--spent": moveCount / par.length });
  byId("meter").classList.toggle("over", moveCount > par.length);
}

/** @param {boolean} isBusy */
export function showBusy(isBusy) {
  update(byId("board"), { "aria-busy": isBusy });
}

/**
 * The panel without a game.
 * @param {string} title @param {string} text @param {Buttons} buttons
 */
export function showEmptyPanel(title, text, buttons) {
  enterMode("empty");
  byId("board").replaceChildren();
  setText("title", title);
  showBusy(false);
  say({ text, tone: "bad" }, buttons);
}

export function focusBoard() {
  byId("board").focus({ preventScroll: true });
  byId("board").scrollIntoView({ block: "nearest" });
  byId("title").scrollIntoView({ block: "nearest" });
}

/** A challenge's lines may push the message off a small screen. The site's header then gives way. */
export function scrollPastHeader() {
  if (byId("message").getBoundingClientRect().bottom > innerHeight) byId("play").scrollIntoView();
}
