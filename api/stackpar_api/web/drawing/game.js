// The play panel during a game: draws its state, and decides nothing.

import { PUZZLE_UIS } from "../puzzles/index.js";
import { FORGETTING } from "../words/challenges.js";
import { describeEvent } from "../words/events.js";
import { bestText, parExplanation } from "../words/score.js";
import { numberText } from "../words/text.js";
import { byId, inputById, make, prefersReducedMotion, setEnabled, setText } from "./dom.js";
import { drawEntry } from "./entry.js";
import { say } from "./message.js";
import { drawMoveColours } from "./move-colours.js";
import { drawScore, enterMode, showBusy } from "./panel.js";
import { WinPanel } from "./win.js";

/** @import { OnIntent } from "../puzzles/ui.d.ts" */
/** @import { Game, PuzzleInfo } from "../schemas.d.ts" */
/** @import { Entry } from "../state/entry.js" */
/** @import { GameEvent, GameState } from "../state/game.js" */
/** @import { MoveColours } from "../state/move-colours.js" */
/** @import { waysOn } from "../views/game-entry.js" */
/** @import { Buttons } from "./message.js" */

export class GameScreen {
  board;
  #ui;
  #buttonsFor;
  #win = new WinPanel();
  /**
   * What is on the screen, so that a piece in the hand or a message stays until there is a reason.
   * @type {Partial<Pick<GameState, "game" | "frame"> & { event: GameEvent }>}
   */
  #drawn = {};

  /**
   * `buttonsFor` gives the buttons that go with an event.
   * @param {PuzzleInfo} puzzle
   * @param {Game} game
   * @param {{ onIntent: OnIntent, buttonsFor: (event: GameEvent) => Buttons }} options
   */
  constructor(puzzle, game, { onIntent, buttonsFor }) {
    const ui = (this.#ui = PUZZLE_UIS[game.puzzle]);
    this.#buttonsFor = buttonsFor;
    this.board = ui.makeBoard(game, onIntent);
    enterMode("game", `${puzzle.title}, ${ui.subtitle(game)}`);
    byId("board").replaceChildren(this.board.element);
    setText("title", puzzle.title);
    setText("way-back-reason", FORGETTING);
    inputById("typed-moves").placeholder = ui.example;
    const help = [
      ...puzzle.rules,
      ui.gestures,
      `Typed moves: ${puzzle.notation} A turn holds up to ${numberText(puzzle.limits.default_max_moves)}, and wins if it ends on the goal.`,
      `${ui.keys} U undoes, Y redoes and H hints.`,
      "After a hint, a watched solution, a review or coloured moves, later wins of that game count as “with help”.",
    ];
    byId("rules").replaceChildren(...help.map((line) => make("li", {}, line)));
  }

  /**
   * @param {GameState} state
   * @param {{ colours: MoveColours, entry: Entry | null, ways: ReturnType<typeof waysOn>, offersWayBack: boolean }} beside
   */
  draw(state, { colours, entry, ways, offersWayBack }) {
    const { game, frame, lastEvent: event } = state;
    const drawn = this.#drawn;
    this.#drawn = { game, frame, event };
    const hasFailed = event !== drawn.event && event.kind === "failed";
    if (game !== drawn.game || frame !== drawn.frame || hasFailed) this.board.show(game, frame?.board ?? game.board);
    this.board.showMarks(frame ? [] : colours.marks);
    drawMoveColours(colours, game);
    this.#drawScore(state);
    drawTools(state);
    drawEntry(entry, game);
    for (const id of ["next", "win-next"]) setText(id, ways.next.label);
    byId("win-results").hidden = !ways.results;
    byId("way-back").hidden = !offersWayBack;
    if (event !== drawn.event) this.#drawEvent(state);
    this.#win.draw(state, entry);
  }

  /** @param {GameState} state */
  #drawScore({ game, frame, firstPar }) {
    const { par, best } = game;
    drawScore(frame?.moveCount ?? game.move_count, par);
    setText("subtitle", this.#ui.subtitle(game) + (best ? ` · your best ${bestText(game)}` : ""));
    setText("par-meaning", parExplanation(par, firstPar));
    byId("par-meaning").classList.toggle("may-change", !firstPar.optimal);
    byId("par-meaning").classList.toggle("changed", par.length !== firstPar.length || par.optimal !== firstPar.optimal);
  }

  /** @param {GameState} state */
  #drawEvent(state) {
    const { lastEvent: event } = state;
    say(describeEvent(state), this.#buttonsFor(event));
    if (event.kind === "hint") this.board.showHint(event.hint.move);
    if (event.kind === "turn" && event.turn.rejected && !prefersReducedMotion()) {
      this.board.element.animate({ translate: ["0", "-4px", "4px", "0"] }, 250);
    }
  }
}

/** @param {GameState} state */
function drawTools({ game, canUndo, canRedo, isPlaying, isShowingSolution, isBusy }) {
  setEnabled({ undo: canUndo, redo: canRedo, hint: isPlaying, review: game.move_count > 0, "typed-play": isPlaying });
  setText("watch", isShowingSolution ? "Stop watching" : "Watch solution");
  showBusy(isBusy);
}
