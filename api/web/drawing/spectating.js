// The play panel while someone else's game is watched.

import { LOOKS } from "../puzzles/index.js";
import { describeSight } from "../words/spectating.js";
import { byId, setText, setUsable } from "./dom.js";
import { say } from "./notice.js";
import { drawScore, enterMode, showBusy, StillBoard } from "./panel.js";
import { drawStepper } from "./stepper.js";

export class SpectatorScreen {
  #board;
  #puzzle;

  constructor(puzzle, game) {
    this.#puzzle = puzzle;
    this.#board = new StillBoard(game);
    showBusy(false);
  }

  draw(spectator) {
    const { player, game, step, position, isReplaying, isRunning } = spectator;
    const title = `${player}’s game`;
    const attempt = game.attempt > 1 && `attempt ${game.attempt}`;
    enterMode("spectate", title);
    setText("title", title);
    setText("subtitle", [this.#puzzle.title, LOOKS[game.puzzle].subtitle(game), attempt].filter(Boolean).join(" · "));
    this.#board.show(game, step.board);
    drawScore(position, game.par);
    drawStepper(byId("replay-slider"), spectator);
    setText("replay", isRunning ? "Pause" : isReplaying ? "Resume" : "Replay");
    setUsable({ replay: spectator.length > 0 });
    const sight = describeSight(spectator);
    // A screen reader would read the same message out again.
    if (sight.text !== byId("message").textContent) say(sight);
  }
}
