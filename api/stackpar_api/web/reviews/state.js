// Stepping through a reviewed attempt. A long one is held a part at a time.

import { asProblem } from "../http/send.js";
import { hintedIn } from "../play/memory.js";
import { askForReview, listPlayedAttempts } from "./network.js";

/** @import { Problem } from "../http/send.js" */
/** @import { Attempt, Game, GameReviewRequest, Review } from "../schemas.d.ts" */
/** @import { ReviewWithBoards } from "./network.js" */

/** @typedef {ReviewWithBoards["steps"][number]} JudgedStep */
/** @typedef {JudgedStep & { hinted: boolean, detour: number }} MoveStep Its `detour` is the length of one that it begins, or 0. */
/** @typedef {Pick<MoveStep, "number" | "board" | "moves_left" | "optimal">} Step How things stood after a move. */
/** @typedef {Omit<Review, "steps">} ReviewTotals */
/** @typedef {{ totals: ReviewTotals, steps: [Step, ...MoveStep[]] }} ReviewPart */

const PART = 2000;

/** @param {MoveStep} step */
export const isMistake = ({ lost, hinted, detour }) => (Boolean(lost) && !hinted) || detour > 0;

/**
 * Adds what the page knows without a search: which moves its hints gave, and which lead back to a board that was there
 * before. Where every move of such a detour is judged, the service has said more already.
 * @param {Game} game @param {Step} before @param {JudgedStep[]} moves @returns {[Step, ...MoveStep[]]}
 */
function annotated(game, before, moves) {
  const [boards, isHinted] = [[before, ...moves].map(({ board }) => board), hintedIn(game)];
  const lastVisits = new Map(boards.map((board, at) => [JSON.stringify(board), at]));
  const steps = moves.map((step, at) => ({ ...step, hinted: isHinted(boards[at], step.move), detour: 0 }));
  for (let at = 0; at < steps.length; at++) {
    const detour = steps.slice(at, lastVisits.get(JSON.stringify(boards[at])));
    if (detour.some(({ lost }) => lost === null) && !steps[at].hinted) steps[at].detour = detour.length;
    at += Math.max(steps[at].detour - 1, 0);
  }
  return [before, ...steps];
}

/**
 * The part of a review that holds a position.
 * @param {Game} game @param {number} position @param {AbortSignal} signal @returns {Promise<ReviewPart>}
 */
async function readPart(game, position, signal) {
  const first = position - (position % PART);
  /** @type {GameReviewRequest} */
  const part = first === 0 ? { limit: PART } : { offset: first - 1, limit: PART + 1 };
  const { steps, ...totals } = await askForReview(game, part, signal);
  if (first === 0) {
    const start = { number: 0, board: game.start, moves_left: totals.par.length, optimal: totals.par.optimal };
    return { totals, steps: annotated(game, start, steps) };
  }
  const [before, ...rest] = steps;
  // Without a step, another tab has taken these moves back.
  return before ? { totals, steps: annotated(game, before, rest) } : readPart(game, 0, signal);
}

/** The game's `attempt` is the one that is reviewed. @typedef {{ game: Game, attempts: Attempt[], part: ReviewPart }} LoadedReview */

/**
 * The beginning of the review of the last attempt that has moves, or null if none has.
 * @param {Game} current @param {AbortSignal} signal @returns {Promise<LoadedReview | null>}
 */
export async function loadReview(current, signal) {
  const attempts = current.attempt > 1 ? await listPlayedAttempts(current, signal) : [];
  const attempt = current.move_count > 0 ? current.attempt : attempts.at(-1)?.attempt;
  if (!attempt) return null;
  const game = { ...current, attempt };
  return { game, attempts, part: await readPart(game, 0, signal) };
}

export class ReviewState {
  game;
  /** Those that can be reviewed. Empty for a game that was never reset. */
  attempts;
  /** The service's judgement of the whole attempt. */
  totals;
  /** The part at hand. Its first step only says how things stood before the others. */
  steps;
  /** The number of the first move that is the player's own mistake, or null. */
  firstMistake;
  /** How many moves have been played on the board that is shown. */
  position = 0;
  /** What kept the last part from loading. @type {{ problem: Problem, retry: () => void } | null} */
  failure = null;
  isLoading = false;
  #onChange;
  #signal;

  /** @param {LoadedReview} loaded @param {{ onChange: () => void, signal: AbortSignal }} options */
  constructor({ game, attempts, part: { totals, steps } }, { onChange, signal }) {
    this.game = game;
    this.attempts = attempts;
    this.totals = totals;
    this.steps = steps;
    this.firstMistake = this.#findFirstMistake();
    this.#signal = signal;
    this.#onChange = () => signal.aborted || onChange();
  }

  get length() {
    return this.totals.move_count;
  }

  /** The positions that the part at hand covers. */
  get span() {
    return { first: this.steps[0].number, last: this.steps[this.steps.length - 1].number };
  }

  /** The step that led to the board that is shown. */
  get step() {
    return this.steps[this.position - this.span.first];
  }

  /** The step that was played from the board that is shown, unless that is the last. */
  get nextStep() {
    return this.moves.at(this.position - this.span.first);
  }

  /** The steps of the part at hand that are moves. */
  get moves() {
    const [, ...moves] = this.steps;
    return moves;
  }

  /** @param {number} position */
  goTo(position) {
    return this.#navigate(() => this.#moveTo(position));
  }

  /** Goes to another attempt's first mistake. @param {number} attempt */
  showAttempt(attempt) {
    return this.#navigate(async () => {
      const game = { ...this.game, attempt };
      const part = await this.#load(game, 0);
      [this.game, this.totals, this.steps, this.position] = [game, part.totals, part.steps, 0];
      this.firstMistake = this.#findFirstMistake();
      await this.#moveTo((this.firstMistake ?? 1) - 1);
    });
  }

  /** Goes to the board on which the next mistake was made, and after the last to the first again. */
  goToNextMistake() {
    return this.#navigate(async () => {
      const from = this.position;
      const next = () => this.moves.find((step) => isMistake(step) && step.number - 1 > from);
      while (!next() && this.span.last < this.length) await this.#moveTo(this.span.last);
      await this.#moveTo((next()?.number ?? this.firstMistake ?? 1) - 1);
    });
  }

  /** For when the part at hand is the first. */
  #findFirstMistake() {
    const { first_mistake } = this.totals;
    return this.moves.find(isMistake)?.number ?? ((first_mistake ?? 0) > this.span.last ? first_mistake : null);
  }

  /** @param {Game} game @param {number} position */
  #load(game, position) {
    this.isLoading = true;
    this.#onChange();
    return readPart(game, position, this.#signal);
  }

  /** @param {() => Promise<void>} move */
  async #navigate(move) {
    if (this.isLoading) return;
    this.failure = null;
    try {
      await move();
    } catch (error) {
      this.failure = { problem: asProblem(error), retry: () => this.#navigate(move) };
    }
    this.isLoading = false;
    this.#onChange();
  }

  /** @param {number} wanted */
  async #moveTo(wanted) {
    const position = Math.max(0, Math.min(wanted, this.length));
    const { first, last } = this.span;
    // A board is shown with the move that follows it, so a part's last belongs to the next part.
    if (position < first || (position >= last && last < this.length)) {
      const part = await this.#load(this.game, Math.min(position, this.length - 1));
      [this.totals, this.steps] = [part.totals, part.steps];
    }
    this.position = Math.min(position, this.span.last);
  }
}
