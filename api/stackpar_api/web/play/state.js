// The open game, and what a player can do with it. It draws nothing and words nothing.

import { asProblem, hasCode } from "../http/send.js";
import { solutionFrames, turnFrames } from "./frames.js";
import { InputQueue } from "./input-queue.js";
import { noteBeaten, noteHint, noteOwedHelp, notePlayed, noteUndone, owedHelp, redoable } from "./memory.js";
import { askForHint, prepareReset, prepareTurn, prepareUndo } from "./network.js";
import { isSamePosition, SyncedGame } from "./synced-game.js";

/** @import { Problem } from "../http/send.js" */
/** @import { Intent } from "../puzzles/ui.d.ts" */
/** @import { Game, Hint, SequenceRequest } from "../schemas.d.ts" */
/** @import { Frame } from "./frames.js" */
/** @import { OwedHelp } from "./memory.js" */
/** @import { Change, PlayedTurn } from "./network.js" */
/** @import { GameAndWin } from "./synced-game.js" */

/** @typedef {Omit<PlayedTurn, "game">} Turn */

/**
 * Something that happened in a game, and what became of the input around it.
 * @typedef {(
 *   | { kind: "opened" | "over" | "thinking" | "shown" | "solutionLost" | "elsewhere" }
 *   | { kind: "advice", advice: string }
 *   | { kind: "turn", turn: Turn, typed: boolean }
 *   | { kind: "undone", undone: string[] }
 *   | { kind: "hint", hint: Omit<Hint, "game"> }
 *   | { kind: "showing", length: number }
 *   | { kind: "failed", problem: Problem, help?: OwedHelp["kind"] }
 *   | { kind: "reconnected", wasDiscarded?: boolean, mayStillArrive: boolean }
 * ) & { discarded?: boolean, stale?: boolean, expired?: boolean, late?: boolean }} GameEvent
 */

/** A Reset that has waited longer than this would come as a surprise. */
const RESET_MAX_WAIT = 2000;
/** A press this soon after the one that stopped a solution is the rest of a double click. */
const DOUBLE_PRESS = 500;

export class GameState {
  /** Null unless the game is solved. */
  win;
  /** The board that is shown in place of the game's own, or null. @type {Frame | null} */
  frame = null;
  /** @type {GameEvent} */
  lastEvent = { kind: "opened" };
  /** The par when the game was opened. One that is not proven can fall. */
  firstPar;
  isDeleted = false;
  #synced;
  #queue;
  /** Stops the solution that is being shown. @type {AbortController | null} */
  #solution = null;
  #solutionStoppedAt = -Infinity;
  #isClosed = false;
  #onChange;
  #animates;

  /** @param {GameAndWin} loaded @param {{ onChange: () => void, animates: () => boolean }} options */
  constructor({ game, win }, { onChange, animates }) {
    this.#synced = new SyncedGame(game);
    this.win = win;
    this.firstPar = game.par;
    this.#onChange = onChange;
    this.#animates = animates;
    this.#queue = new InputQueue({
      onBusyChange: () => this.#onChange(),
      onExpiry: () => this.#report({ ...this.lastEvent, expired: true }),
    });
  }

  get game() {
    return this.#synced.game;
  }

  get isPlaying() {
    return this.game.status === "playing";
  }

  get isBusy() {
    return this.#queue.isBusy;
  }

  get isShowingSolution() {
    return this.#solution !== null;
  }

  get canUndo() {
    return this.isPlaying && this.game.move_count > 0;
  }

  get canRedo() {
    return this.isPlaying && redoable(this.game).length > 0;
  }

  /** Whether a request has failed, and the service has not been heard from since. */
  get isDisconnected() {
    return this.lastEvent.kind === "failed" && (this.lastEvent.problem.isTemporary || this.lastEvent.problem.mayHaveActed);
  }

  /** Whether the service may have another board than the one that is shown. */
  get isInDoubt() {
    return this.isDisconnected || this.#awaitsAnswer;
  }

  get #awaitsAnswer() {
    return this.#synced.awaitsAnswer || owedHelp(this.game) !== null;
  }

  /** Does what a tap, drag or key means, once its turn comes. @param {Intent} intent */
  playIntent(intent) {
    return this.#accept(async () => {
      if (!this.isPlaying) return;
      const { moves, advice, dragged } = intent() ?? {};
      if (advice) this.#report({ kind: "advice", advice });
      // One gesture may take more moves than a typed turn holds.
      if (moves?.length) await this.#play({ moves, max_moves: moves.length }, { animates: !dragged });
    });
  }

  /**
   * Plays a typed turn. Once the service has read it, `onRead` gets the part that was not played.
   * @param {string} text @param {(unplayed: string) => void} onRead
   */
  type(text, onRead) {
    return this.#accept(async () => {
      if (this.isPlaying) await this.#play({ moves: text }, { onRead: (unplayed) => onRead(unplayed ?? text) });
      else this.#report({ kind: "over" });
    });
  }

  undo() {
    return this.#acceptRepeating(async () => {
      if (!this.canUndo) return;
      await this.#change(prepareUndo, ({ game, undone }) => {
        noteUndone(this.game, game, undone);
        this.#endTurn(game, { kind: "undone", undone });
      });
    });
  }

  redo() {
    return this.#acceptRepeating(async () => {
      if (this.canRedo) await this.#play({ moves: redoable(this.game).slice(0, 1) });
    });
  }

  /**
   * `confirm` gets the game as it is by then, and resolves to whether the player means it.
   * @param {(game: Game) => Promise<boolean>} confirm
   */
  reset(confirm) {
    const job = async () => {
      if (await confirm(this.game)) await this.#change(prepareReset, (game) => this.#endTurn(game, { kind: "opened" }));
    };
    return this.#accept(job, { maxWait: RESET_MAX_WAIT });
  }

  hint() {
    return this.#accept(() => this.#showHint(false), { isHelp: true });
  }

  playHint() {
    return this.#accept(async () => {
      if (this.lastEvent.kind === "hint") await this.#play({ moves: [this.lastEvent.hint.move] });
    });
  }

  /** Shows the solution without playing it, or stops showing it. */
  async toggleSolution() {
    if (this.isShowingSolution) return this.#stopSolution();
    const showing = (this.#solution = new AbortController());
    await this.#queue.add(() => this.#run(() => this.#showSolution(showing.signal), true));
    if (this.#solution === showing) this.#stopSolution();
  }

  /** Learns, unasked, what another tab did, or what became of a change that got no answer. */
  async catchUp() {
    if (this.isBusy) return;
    const before = this.game;
    try {
      const latest = await this.#synced.readLatest({ background: true });
      if (this.isBusy || this.game !== before) return;
      this.#receive(latest);
      await this.#settleOwedHelp();
    } catch (error) {
      // Of any other problem, the player hears when it stops something that they asked for.
      this.isDeleted = asProblem(error).code === "game_not_found";
      this.#onChange();
    }
  }

  /**
   * Takes in what help that was asked for elsewhere on the page did to the game, such as lowering its par.
   * @param {Game} game
   */
  noteHelp(game) {
    if (game.version > this.game.version && isSamePosition(game, this.game)) this.#synced.adopt(game);
    else if (game.version > this.game.version) this.catchUp();
  }

  close() {
    this.#isClosed = true;
    this.#onChange = () => {};
    this.#queue.discard();
    this.#solution?.abort();
  }

  /**
   * While a solution is shown the player's board is hidden, so input only brings it back.
   * @param {() => Promise<void>} job @param {{ maxWait?: number, isHelp?: boolean }} [options]
   */
  async #accept(job, { maxWait, isHelp } = {}) {
    if (this.isShowingSolution) this.#stopSolution();
    else if (!this.#isClosed) await this.#queue.add(() => this.#run(job, isHelp), { maxWait });
  }

  /** For a button whose every press counts, but for those of a double click that stops a solution. @param {() => Promise<void>} job */
  async #acceptRepeating(job) {
    if (!this.isShowingSolution && performance.now() - this.#solutionStoppedAt > DOUBLE_PRESS) return this.#accept(job);
    this.#solutionStoppedAt = performance.now();
    this.#stopSolution();
  }

  /** @param {() => Promise<void>} job @param {boolean} [isHelp] */
  async #run(job, isHelp = false) {
    const owedBefore = owedHelp(this.game)?.kind ?? null;
    try {
      await job().catch((error) => this.#recoverIfStale(error));
    } catch (error) {
      const [problem, help] = [asProblem(error), isHelp ? owedHelp(this.game)?.kind : undefined];
      if (help && !problem.mayHaveActed) noteOwedHelp(this.game, problem.isTemporary ? owedBefore : null);
      // What waits was meant for a board that never came.
      this.#report({ kind: "failed", problem, help, discarded: this.#queue.discard() });
    }
  }

  /** @param {unknown} error */
  async #recoverIfStale(error) {
    if (!hasCode(error, "stale_version")) throw error;
    this.#receive(await this.#synced.readLatest());
    this.#queue.discard();
    this.#report({ ...this.lastEvent, stale: true });
  }

  /** @param {GameAndWin & { applyLostAnswer?: () => void }} latest */
  #receive({ game, win, applyLostAnswer }) {
    if (applyLostAnswer) {
      applyLostAnswer();
      this.#report({ ...this.lastEvent, late: true });
    }
    const hasMoved = !isSamePosition(game, this.game);
    if (game.version > this.game.version) this.#synced.adopt(game);
    if (hasMoved) {
      this.win = win;
      this.#report({ kind: "elsewhere" });
    } else if (this.isDisconnected) {
      this.#report({ kind: "reconnected", wasDiscarded: this.lastEvent.discarded, mayStillArrive: this.#awaitsAnswer });
    } else {
      this.#onChange();
    }
  }

  /**
   * @template A
   * @param {(game: Game) => Change<A>} prepare
   * @param {(answer: A) => void} onAnswer
   * @param {(answer: A) => Promise<void>} [beforeAnswer]
   */
  async #change(prepare, onAnswer, beforeAnswer) {
    const answer = await this.#synced.change(prepare, onAnswer);
    await beforeAnswer?.(answer);
    onAnswer(answer);
  }

  /**
   * A sequence answers a refused move with 200 and its reason, and gives the boards to animate.
   * `onRead` gets the moves that were not played, or null if none was.
   * @param {SequenceRequest} body
   * @param {{ animates?: boolean, onRead?: (unplayed: string | null) => void }} [options]
   */
  async #play(body, { animates = true, onRead } = {}) {
    /** @param {PlayedTurn} answer */
    const onAnswer = ({ game, ...turn }) => {
      const unplayed = [...(turn.rejected ? [turn.rejected.move] : []), ...turn.skipped, ...turn.ignored];
      notePlayed(this.game, game, turn.applied);
      onRead?.(turn.applied.length ? unplayed.join(" ") : null);
      const discarded = unplayed.length > 0 && this.#queue.discard();
      this.#endTurn(game, { kind: "turn", turn, typed: Boolean(onRead), discarded });
    };
    /** @param {PlayedTurn} answer */
    const animate = async ({ boards }) => {
      for await (const frame of turnFrames(this.game, boards)) this.#showFrame(frame);
    };
    await this.#change((game) => prepareTurn(game, body), onAnswer, animates && this.#animates() ? animate : undefined);
  }

  /** @param {Game} game @param {GameEvent} event */
  #endTurn(game, event) {
    const target = this.game.par.length;
    const beaten = game.move_count < target ? target : null;
    this.win = game.status === "solved" ? { assisted: game.assisted, at: game.updated_at, beaten, isNew: true } : null;
    if (this.win && beaten) noteBeaten(game, beaten);
    this.#synced.adopt(game);
    this.frame = null;
    this.#report(event);
  }

  /** @param {boolean} late */
  async #showHint(late) {
    if (!this.isPlaying) return;
    noteOwedHelp(this.game, "hint");
    this.#report({ kind: "thinking" });
    const hint = await this.#synced.ask(askForHint);
    if (!this.#isClosed) noteOwedHelp(this.game, null);
    noteHint(hint);
    this.#synced.adopt(hint.game);
    this.#report({ kind: "hint", hint, late });
  }

  /** Help that has counted is given again, which costs the player nothing more. Help that has not is never sent again. */
  async #settleOwedHelp() {
    const [owed, { assisted, version }] = [owedHelp(this.game), this.game];
    if (!owed || this.#isClosed || (!assisted && version === owed.version)) return;
    if (assisted && owed.kind === "hint" && this.isPlaying) return this.#accept(() => this.#showHint(true), { isHelp: true });
    noteOwedHelp(this.game, null);
    if (assisted && owed.kind === "solution") this.#report({ kind: "solutionLost" });
  }

  /** @param {AbortSignal} signal */
  async #showSolution(signal) {
    if (signal.aborted) return;
    noteOwedHelp(this.game, "solution");
    this.#report({ kind: "thinking" });
    try {
      for await (const frame of solutionFrames(this.#synced, signal)) {
        if (!this.frame) {
          noteOwedHelp(this.game, null);
          this.lastEvent = { kind: "showing", length: frame.length };
        }
        this.#showFrame(frame);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.frame = null;
    }
    this.#report({ kind: "shown" });
  }

  #stopSolution() {
    this.#solution?.abort();
    this.#solution = null;
    this.#onChange();
  }

  /** @param {Frame} frame */
  #showFrame(frame) {
    this.frame = frame;
    this.#onChange();
  }

  /** @param {GameEvent} event */
  #report(event) {
    this.lastEvent = event;
    this.#onChange();
  }
}
