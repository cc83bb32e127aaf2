// The game on the table, and everything that a player can do with it.

import { act, get, post, Problem } from "./api.js";
import { byId, movesText, pause } from "./dom.js";
import { recall, remember } from "./memory.js";
import { LOOKS } from "./puzzles/index.js";
import { Screen } from "./screen.js";

const WATCH_PACE = 450;
const WATCH_PART = 500;

export class Table {
  game;
  screen;
  #puzzles;
  #onChange;
  #queue = Promise.resolve();
  #hintedMove;
  #watching = false;

  constructor(puzzles, onChange) {
    this.#puzzles = puzzles;
    this.#onChange = onChange;
    this.screen = new Screen(puzzles, (intent) => this.follow(intent));
  }

  /** Runs tasks one after the other, so that quick fingers lose no move. Any task ends a showing. */
  enqueue(task) {
    this.#watching = false;
    this.#queue = this.#queue.then(async () => {
      byId("stage").ariaBusy = "true";
      await task().catch((error) => this.#recover(error)).catch(reportError);
      byId("stage").ariaBusy = "false";
    });
  }

  /** Plays what a tap or key means on the board as it is when its turn comes. */
  follow(intent) {
    this.enqueue(async () => {
      const moves = this.game.status === "playing" ? intent() : [];
      if (moves.length) await this.play(moves);
    });
  }

  async open(id) {
    this.#welcome(await get(`games/${encodeURIComponent(id)}`));
  }

  async start(settings) {
    this.screen.say("Dealing…");
    this.#welcome(await post("games", settings));
  }

  async next() {
    this.screen.say("Dealing…");
    this.#welcome(await act(this.game, "next"));
  }

  async reset() {
    this.#welcome(await act(this.game, "reset"));
  }

  /** Catches up with another tab. */
  async refresh() {
    const game = await get(`games/${this.game.id}`);
    if (game.version !== this.game.version) this.#welcome(game);
  }

  /** A sequence answers a refused move with 200 and its reason, and gives the boards to glide through. */
  async play(moves) {
    const before = this.game;
    const redoable = this.#redoable;
    const max_moves = this.#puzzles[before.puzzle].limits.max_moves;
    const { game, applied, rejected, boards } = await act(before, "sequence", { moves, max_moves, boards: true });
    await this.screen.showPassage(before, boards);
    const retraced = applied.every((move, index) => move === redoable[index]);
    this.#show(game, retraced ? redoable.slice(applied.length) : []);
    if (game.status === "solved") this.screen.celebrate();
    else if (rejected) this.screen.refuse(rejected.detail);
    else this.screen.say(`Move ${game.move_count}: ${LOOKS[game.puzzle].describeMove(applied.at(-1))}.`);
  }

  async undo() {
    if (this.game.status !== "playing" || this.game.move_count === 0) return;
    const { game, undone } = await act(this.game, "undo");
    this.#show(game, [...undone, ...this.#redoable]);
    if (game.status === "solved") this.screen.celebrate();
    else this.screen.say(`Took back ${undone.join(" ")}.`);
  }

  async redo() {
    if (this.game.status === "playing" && this.#redoable.length) await this.play(this.#redoable.slice(0, 1));
  }

  async hint() {
    if (this.game.status !== "playing") return;
    this.screen.say("Thinking…");
    const hint = await act(this.game, "hint");
    this.#show(hint.game);
    this.#hintedMove = hint.move;
    this.screen.showHint(hint.game, hint);
  }

  async playHint() {
    if (!this.#hintedMove) return;
    byId("hint").focus();
    await this.play([this.#hintedMove]);
  }

  get isWatching() {
    return this.#watching;
  }

  /** Shows the solution without playing it, and then returns to the player's own board. */
  async watch() {
    this.#watching = true;
    byId("watch").textContent = "Stop watching";
    this.screen.say("Thinking…");
    try {
      await this.#showSolution();
    } finally {
      this.#watching = false;
      byId("watch").textContent = "Watch solution";
    }
    this.#show(this.game);
    this.screen.say("Your game is as you left it.");
  }

  async #showSolution() {
    const inPlay = this.game.status === "playing";
    const played = inPlay ? this.game.move_count : 0;
    byId("win").hidden = true;
    for (let offset = 0, length = 1; offset < length && this.#watching; offset += WATCH_PART) {
      const options = { from: inPlay ? "current" : "start", offset, limit: WATCH_PART, seconds: 2, boards: true };
      const solution = await act(this.game, "solution", options);
      this.game = await get(`games/${this.game.id}`);
      length = solution.length;
      this.screen.say(`Showing a solution in ${movesText(length)}. It is not being played.`, "hint");
      if (!inPlay && offset === 0) this.screen.showBoard(this.game, this.game.start, 0);
      for (const [index, board] of solution.boards.entries()) {
        await pause(WATCH_PACE);
        if (!this.#watching) return;
        this.screen.showBoard(this.game, board, played + offset + index + 1);
      }
    }
    if (this.#watching) await pause(3 * WATCH_PACE);
  }

  /** The undone moves, which hold only for the position at which they were left. */
  get #redoable() {
    const { position, moves } = recall("redo") ?? {};
    return position === positionOf(this.game) ? moves : [];
  }

  #show(game, redoable) {
    this.game = game;
    this.#hintedMove = null;
    if (redoable) remember("redo", { position: positionOf(game), moves: redoable });
    this.screen.show(game, { canRedo: this.#redoable.length > 0 });
    this.#onChange(game);
  }

  #welcome(game) {
    this.#show(game);
    if (game.status === "solved") this.screen.say("This game is solved.", "win");
    else if (game.status === "quit") this.screen.say("This game was quit. Reset it to play again.");
    else this.screen.say(LOOKS[game.puzzle].invitation);
  }

  async #recover(error) {
    if (!(error instanceof Problem)) throw error;
    if (this.game) this.#show(this.game);
    this.screen.refuse(error.message);
    if (error.code !== "stale_version") return;
    await this.refresh();
    this.screen.refuse("This game went on elsewhere, so nothing was played. Here it is as it stands.");
  }
}

const positionOf = ({ id, attempt, move_count, board }) => JSON.stringify([id, attempt, move_count, board]);
