// The game on the table, and what a player can do with it. It draws nothing and words nothing.

import { askForHint } from "../network/api.js";
import { asProblem } from "../network/http.js";
import { passageFrames, solutionFrames } from "./frames.js";
import { Inbox } from "./inbox.js";
import { noteBeaten } from "./records.js";
import { notePlayed, noteUndone, redoable } from "./redo.js";
import { Replica, standAlike } from "./replica.js";

/** A Reset that has waited longer than this would come as a surprise. */
const RESET_KEEPS = 2000;

export class Table {
  /** Of a solved game: whether it was `assisted`, whether it `isNew`, and the best known length that it has `beaten`. */
  win;
  /** The board that is shown in place of the game's own, or null. */
  frame = null;
  /** What happened last, as a `kind` and its facts. */
  news = { kind: "opened" };
  /** The par when the game was opened. One that is not proven can fall. */
  firstPar;
  #replica;
  #inbox;
  #showing = null;
  #isClosed = false;
  #onChange;
  #glides;

  constructor({ game, win }, { onChange, glides }) {
    this.#replica = new Replica(game);
    this.win = win;
    this.firstPar = game.par;
    this.#onChange = onChange;
    this.#glides = glides;
    this.#inbox = new Inbox({
      onBusyChange: () => this.#onChange(this),
      onExpiry: () => this.#tell({ ...this.news, expired: true }),
    });
  }

  get game() {
    return this.#replica.game;
  }

  get isPlaying() {
    return this.game.status === "playing";
  }

  get isBusy() {
    return this.#inbox.isBusy;
  }

  get isShowing() {
    return this.#showing !== null;
  }

  get canUndo() {
    return this.isPlaying && this.game.move_count > 0;
  }

  get canRedo() {
    return this.isPlaying && redoable(this.game).length > 0;
  }

  /** Whether a request has failed, and the service has not been heard from since. */
  get isOutOfTouch() {
    return this.news.kind === "failed" && this.news.problem.isPassing;
  }

  /** Does what a tap, drag or key means on the board as it is when its turn comes: `moves`, `advice` or nothing. */
  follow(intent) {
    return this.#accept(async () => {
      if (!this.isPlaying) return;
      const { moves, advice, dragged } = intent() ?? {};
      if (advice) this.#tell({ kind: "advice", advice });
      // One gesture may take more moves than a typed turn holds.
      if (moves?.length) await this.#play({ moves, max_moves: moves.length }, { glides: !dragged });
    });
  }

  /** Plays a typed turn. Once the service has read it, `onRead` gets the part that was not played. */
  type(text, onRead) {
    return this.#accept(async () => {
      if (this.isPlaying) await this.#play({ moves: text }, { onRead });
      else this.#tell({ kind: "over" });
    });
  }

  undo() {
    return this.#accept(async () => {
      if (!this.canUndo) return;
      await this.#change("undo", {}, ({ game, undone }) => {
        noteUndone(this.game, game, undone);
        this.#endTurn(game, { kind: "undone", undone });
      });
    });
  }

  redo() {
    return this.#accept(async () => {
      if (this.canRedo) await this.#play({ moves: redoable(this.game).slice(0, 1) });
    });
  }

  /** `confirm` gets the game as it is by then, and resolves to whether the player means it. */
  reset(confirm) {
    const job = async () => {
      if (await confirm(this.game)) await this.#change("reset", {}, (game) => this.#endTurn(game, { kind: "opened" }));
    };
    return this.#accept(job, { keeps: RESET_KEEPS });
  }

  hint() {
    return this.#accept(async () => {
      if (!this.isPlaying) return;
      this.#tell({ kind: "thinking" });
      const { game, ...hint } = await this.#replica.ask(askForHint);
      this.#replica.adopt(game);
      this.#tell({ kind: "hint", hint });
    });
  }

  playHint() {
    return this.#accept(async () => {
      if (this.news.kind === "hint") await this.#play({ moves: [this.news.hint.move] });
    });
  }

  /** Shows the solution without playing it, or stops showing it. */
  async watch() {
    if (this.isShowing) return this.#stopShowing();
    const showing = (this.#showing = new AbortController());
    await this.#inbox.add(() => this.#attempt(() => this.#showSolution(showing.signal)));
    if (this.#showing === showing) this.#stopShowing();
  }

  /** Learns, unasked, what another tab did, or what became of a change that got no answer. */
  async catchUp() {
    if (this.isBusy) return;
    const before = this.game;
    try {
      const standing = await this.#replica.look({ background: true });
      if (!this.isBusy && this.game === before) this.#takeIn(standing);
    } catch (error) {
      // The player hears of trouble when it stops something that they asked for.
      asProblem(error);
    }
  }

  /** Takes in what help that was asked for elsewhere on the page did to the game, such as lowering its par. */
  noteHelp(game) {
    if (game.version > this.game.version && standAlike(game, this.game)) this.#replica.adopt(game);
  }

  close() {
    this.#isClosed = true;
    this.#onChange = () => {};
    this.#inbox.discard();
    this.#showing?.abort();
  }

  /** During a showing the player's board is hidden, so input only brings it back. */
  async #accept(job, options) {
    if (this.isShowing) this.#stopShowing();
    else if (!this.#isClosed) await this.#inbox.add(() => this.#attempt(job), options);
  }

  async #attempt(job) {
    try {
      await job().catch((problem) => this.#recoverIfStale(problem));
    } catch (error) {
      // What waits was meant for a board that never came.
      this.#tell({ kind: "failed", problem: asProblem(error), discarded: this.#inbox.discard() });
    }
  }

  async #recoverIfStale(problem) {
    if (problem.code !== "stale_version") throw problem;
    this.#takeIn(await this.#replica.look());
    this.#inbox.discard();
    this.#tell({ ...this.news, overtook: true });
  }

  #takeIn({ game, win, lost }) {
    if (lost) {
      lost.conclude(lost.answer);
      this.#tell({ ...this.news, late: true });
    }
    const hasMoved = !standAlike(game, this.game);
    if (game.version > this.game.version) this.#replica.adopt(game);
    if (hasMoved) {
      this.win = win;
      this.#tell({ kind: "elsewhere" });
    } else if (this.isOutOfTouch) {
      this.#tell({ kind: "reconnected", after: this.news });
    } else {
      this.#onChange(this);
    }
  }

  async #change(action, body, conclude, beforeConcluding) {
    const answer = await this.#replica.change(action, body, conclude);
    await beforeConcluding?.(answer);
    conclude(answer);
  }

  /** A sequence answers a refused move with 200 and its reason, and gives the boards to glide through. */
  async #play(body, { glides = true, onRead } = {}) {
    const conclude = ({ game, ...turn }) => {
      const unplayed = [...(turn.rejected ? [turn.rejected.move] : []), ...turn.skipped, ...turn.ignored];
      notePlayed(this.game, game, turn.applied);
      onRead?.(turn.applied.length ? unplayed.join(" ") : body.moves);
      const discarded = unplayed.length > 0 && this.#inbox.discard();
      this.#endTurn(game, { kind: "turn", turn, typed: Boolean(onRead), discarded });
    };
    const glide = async ({ boards }) => {
      for await (const frame of passageFrames(this.game, boards)) this.#showFrame(frame);
    };
    await this.#change("sequence", { ...body, boards: true }, conclude, glides && this.#glides() ? glide : null);
  }

  #endTurn(game, news) {
    const target = this.game.par.length;
    const beaten = game.move_count < target ? target : null;
    this.win = game.status === "solved" ? { assisted: game.assisted, beaten, isNew: true } : null;
    if (this.win?.beaten) noteBeaten(game, beaten);
    this.#replica.adopt(game);
    this.frame = null;
    this.#tell(news);
  }

  async #showSolution(signal) {
    if (signal.aborted) return;
    this.#tell({ kind: "thinking" });
    try {
      for await (const frame of solutionFrames(this.#replica, signal)) {
        if (!this.frame) this.news = { kind: "showing", length: frame.length };
        this.#showFrame(frame);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.frame = null;
    }
    this.#tell({ kind: "shown" });
  }

  #stopShowing() {
    this.#showing.abort();
    this.#showing = null;
    this.#onChange(this);
  }

  #showFrame(frame) {
    this.frame = frame;
    this.#onChange(this);
  }

  #tell(news) {
    this.news = news;
    this.#onChange(this);
  }
}
