// Someone else's game, followed live or replayed.

import { asProblem } from "../http/send.js";
import { firstOf, pause } from "../page/time.js";
import { readShared, readSharedMoves, streamShared } from "./network.js";

/** @import { Problem } from "../http/send.js" */
/** @import { Board, SharedGame } from "../schemas.d.ts" */

/** @typedef {{ board: Board, move?: string }} ReplayStep */

const RECONNECT_INTERVAL = 3000;
const REPLAY_INTERVAL = 450;

export class Spectator {
  /** The name of whoever plays. */
  player;
  game;
  /** @type {"live" | "lost" | "revoked"} */
  connection = "live";
  /** What kept the moves from loading, or null. @type {Problem | null} */
  problem = null;
  #key;
  /**
   * The `steps` as they were when the replay began, and the `position` in them. Null while the board is live.
   * @type {{ steps: ReplayStep[], position?: number } | null}
   */
  #replay = null;
  /** @type {Promise<ReplayStep[]> | null} */
  #loading = null;
  /** @type {AbortController | null} */
  #running = null;
  #onChange;
  #signal;

  /** @param {string} key @param {SharedGame} shared @param {{ onChange: () => void, signal: AbortSignal }} options */
  constructor(key, { player, game }, { onChange, signal }) {
    this.player = player;
    this.game = game;
    this.#key = key;
    this.#signal = signal;
    this.#onChange = () => signal.aborted || onChange();
  }

  get isReplaying() {
    return this.#replay !== null;
  }

  get isRunning() {
    return this.#running !== null;
  }

  get length() {
    return this.#replay ? this.#replay.steps.length - 1 : this.game.move_count;
  }

  get position() {
    return this.#replay?.position ?? this.length;
  }

  /** The `board` to show, and in a replay the `move` that led to it. @returns {ReplayStep} */
  get step() {
    return this.#replay?.steps[this.position] ?? { board: this.game.board };
  }

  /**
   * Keeps up with the game until the signal aborts. Where a stream is refused or held back, reads do that.
   * @param {AbortSignal} signal
   */
  async follow(signal) {
    let streams = true;
    while (!signal.aborted && this.connection !== "revoked") {
      streams &&= (await streamShared(this.#key, (shared) => this.#receive(shared), signal)) !== "silent";
      if (signal.aborted) return;
      await this.#check();
      await pause(RECONNECT_INTERVAL, signal);
    }
  }

  /** The end of a replay is the live game again. @param {number} position */
  async goTo(position) {
    this.#stopRunning();
    await this.#moveTo(position);
  }

  /** Plays the replay by itself, from the start if it is not under way; or stops doing so. */
  async toggleRunning() {
    if (this.isRunning) return this.goTo(this.position);
    const running = (this.#running = new AbortController());
    const either = firstOf(running.signal, this.#signal);
    await this.#moveTo(this.isReplaying ? this.position : 0);
    while (this.isReplaying) {
      await pause(REPLAY_INTERVAL, either);
      if (either.aborted) return;
      await this.#moveTo(this.position + 1);
    }
    this.#stopRunning();
    this.#onChange();
  }

  #stopRunning() {
    this.#running?.abort();
    this.#running = null;
  }

  /** @param {number} wanted */
  async #moveTo(wanted) {
    const position = Math.max(wanted, 0);
    this.problem = null;
    try {
      if (position < this.length && !this.#replay) this.#replay = { steps: await this.#loadSteps() };
    } catch (error) {
      this.problem = asProblem(error);
    }
    this.#replay = this.#replay && position < this.length ? { ...this.#replay, position } : null;
    this.#onChange();
  }

  /** A drag of the slider asks many times while this is under way. */
  async #loadSteps() {
    const { attempt, start } = this.game;
    this.#loading ??= readSharedMoves(this.#key, attempt, this.#signal).finally(() => (this.#loading = null));
    return [{ board: start }, ...(await this.#loading)];
  }

  async #check() {
    try {
      this.#receive(await readShared(this.#key, { background: true }));
    } catch (error) {
      this.connection = asProblem(error).code === "share_not_found" ? "revoked" : "lost";
      this.#onChange();
    }
  }

  /** @param {SharedGame} shared */
  #receive({ player, game }) {
    if (game.version >= this.game.version) [this.player, this.game] = [player, game];
    this.connection = "live";
    this.#onChange();
  }
}
