// What the play panel has in every mode: a title, the score and a board.

import { LOOKS } from "../puzzles/index.js";
import { parLabel } from "../words/score.js";
import { numberText } from "../words/text.js";
import { byId, make, setText, update } from "./dom.js";
import { say } from "./notice.js";

/** Shows the parts of the page whose `data-modes` name this one. */
export function enterMode(mode, title) {
  document.body.dataset.mode = mode;
  // A sheet may hold a secret link.
  if (mode !== "sheet") byId("sheet").replaceChildren();
  document.title = title ? `${title} | Stackpar` : "Stackpar";
}

/** A board that is only looked at. A screen reader gets it in words, and no buttons. */
export class StillBoard {
  #board;
  #look;
  #words = make("p", { class: "unseen" });

  constructor(game) {
    this.#look = LOOKS[game.puzzle];
    this.#board = new this.#look.Board(game, () => {});
    this.#board.element.inert = true;
    byId("stage").replaceChildren(this.#board.element, this.#words);
  }

  show(game, board, marks = []) {
    this.#board.show({ ...game, legal_moves: [] }, board);
    this.#board.showMarks(marks);
    this.#words.textContent = `${this.#look.describeBoard(board)}. The goal is ${this.#look.describeBoard(game.goal)}.`;
  }
}

export function drawScore(moveCount, par) {
  setText("moves", numberText(moveCount));
  setText("par", numberText(par.length));
  setText("par-label", parLabel(par));
  update(byId("meter"), { "--spent": moveCount / par.length });
  byId("meter").classList.toggle("over", moveCount > par.length);
}

export function showBusy(isBusy) {
  byId("stage").ariaBusy = String(isBusy);
}

/** The panel without a game. */
export function showVacancy(title, text, offers) {
  enterMode("vacant");
  byId("stage").replaceChildren();
  setText("title", title);
  showBusy(false);
  say({ text, tone: "bad" }, offers);
}

export function turnToTheBoard() {
  byId("stage").focus({ preventScroll: true });
  byId("stage").scrollIntoView({ block: "nearest" });
  byId("title").scrollIntoView({ block: "nearest" });
}
