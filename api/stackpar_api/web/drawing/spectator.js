// The play panel while someone else's game is watched.

import { PUZZLE_UIS } from "../puzzles/index.js";
import { isolated } from "../words/names.js";
import { describeSpectating } from "../words/spectator.js";
import { byId, inputById, setEnabled, setText } from "./dom.js";
import { say } from "./message.js";
import { drawScore, enterMode, ReadOnlyBoard, showBusy } from "./panel.js";
import { drawStepper } from "./stepper.js";

/** @import { Game, PuzzleInfo } from "../schemas.d.ts" */
/** @import { Spectator } from "../state/spectator.js" */

export class SpectatorScreen {
  #board;
  #puzzle;

  /** @param {PuzzleInfo} puzzle @param {Game} game */
  constructor(puzzle, game) {
    this.#puzzle = puzzle;
    this.#board = new ReadOnlyBoard(game);
    showBusy(false);
  }

  /** @param {Spectator} spectator */
  draw(spectator) {
    const { player, game, step, position, isReplaying, isRunning } = spectator;
    const title = `${isolated(player)}’s game`;
    const attempt = game.attempt > 1 && `attempt ${game.attempt}`;
    enterMode("spectate", title);
    setText("title", title);
    setText("subtitle", [this.#puzzle.title, PUZZLE_UIS[game.puzzle].subtitle(game), attempt].filter(Boolean).join(" · "));
    this.#board.show(game, step.board);
    drawScore(position, game.par);
    drawStepper(inputById("replay-slider"), spectator);
    setText("replay", isRunning ? "Pause" : isReplaying ? "Resume" : "Replay");
    setEnabled({ replay: spectator.length > 0 });
    const message = describeSpectating(spectator);
    // A screen reader would read the same message out again.
    if (message.text !== byId("message").textContent) say(message);
  }
}
