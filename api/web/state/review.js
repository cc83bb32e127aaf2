// Stepping through a reviewed attempt. A long one is held a part at a time.

import { askForReview } from "../network/games.js";
import { asProblem } from "../network/http.js";

const PART = 2000;

const isMistake = (step) => step.lost > 0;

export class ReviewState {
  game;
  /** The service's judgement of the whole attempt. */
  totals;
  /** The part at hand. Its first step only says how things stood before the others. */
  steps = [];
  /** How many moves have been played on the board that is shown. */
  position = 0;
  /** What kept the last part from loading, with a way to `retry` it; or null. */
  failure = null;
  isLoading = false;
  #onChange;
  #signal;

  constructor(game, { onChange, signal }) {
    this.game = game;
    this.#signal = signal;
    this.#onChange = () => signal.aborted || onChange(this);
  }

  get length() {
    return this.totals.move_count;
  }

  /** The positions that the part at hand covers. */
  get span() {
    return { first: this.steps[0].number, last: this.steps.at(-1).number };
  }

  /** The step that led to the board that is shown. */
  get step() {
    return this.steps[this.position - this.span.first];
  }

  /** The step that was played from the board that is shown, unless that is the last. */
  get nextStep() {
    return this.steps[this.position - this.span.first + 1];
  }

  get mistakes() {
    return this.steps.slice(1).filter(isMistake);
  }

  /** Asks for the review, which counts as help. */
  open() {
    return this.#loadPartAt(0);
  }

  goTo(position) {
    return this.#navigate(() => this.#moveTo(position));
  }

  /** Goes to the board on which the next mistake was made, and after the last to the first again. */
  goToNextMistake() {
    return this.#navigate(async () => {
      const from = this.position;
      const next = () => this.mistakes.find(({ number }) => number - 1 > from);
      while (!next() && this.span.last < this.length) await this.#moveTo(this.span.last);
      await this.#moveTo((next()?.number ?? this.totals.first_mistake) - 1);
    });
  }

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

  async #moveTo(wanted) {
    const position = Math.max(0, Math.min(wanted, this.length));
    const { first, last } = this.span;
    // A board is shown with the move that follows it, so a part's last belongs to the next part.
    if (position < first || (position >= last && last < this.length)) {
      this.isLoading = true;
      this.#onChange();
      await this.#loadPartAt(Math.min(position, this.length - 1));
    }
    this.position = Math.min(position, this.span.last);
  }

  async #loadPartAt(position) {
    const first = position - (position % PART);
    const part = first === 0 ? { limit: PART } : { offset: first - 1, limit: PART + 1 };
    const { steps, ...totals } = await askForReview(this.game, { ...part, boards: true }, this.#signal);
    // Another tab has taken these moves back.
    if (first > 0 && steps.length === 0) return this.#loadPartAt(0);
    const start = { number: 0, board: this.game.start, moves_left: totals.par.length, optimal: totals.par.optimal };
    this.steps = first === 0 ? [start, ...steps] : steps;
    this.totals = totals;
    this.position = first;
  }
}
