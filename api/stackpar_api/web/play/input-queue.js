// The player's input, done in order, so that quick fingers lose no move.

export class InputQueue {
  isBusy = false;
  /** @type {{ job: () => Promise<void>, settle: () => void, expires: number }[]} */
  #waiting = [];
  #onBusyChange;
  #onExpiry;

  /** @param {{ onBusyChange: () => void, onExpiry: () => void }} listeners */
  constructor({ onBusyChange, onExpiry }) {
    this.#onBusyChange = onBusyChange;
    this.#onExpiry = onExpiry;
  }

  /**
   * Resolves when the job is done or discarded. One that waits longer than `maxWait` is discarded, with the rest.
   * @param {() => Promise<void>} job @param {{ maxWait?: number }} [options] @returns {Promise<void>}
   */
  add(job, { maxWait = Infinity } = {}) {
    return new Promise((settle) => {
      this.#waiting.push({ job, settle, expires: performance.now() + maxWait });
      if (!this.isBusy) this.#work();
    });
  }

  /** Drops all that waits, and says whether there was any. */
  discard() {
    const dropped = this.#waiting.splice(0);
    for (const { settle } of dropped) settle();
    return dropped.length > 0;
  }

  async #work() {
    this.#setBusy(true);
    while (this.#waiting.length) {
      if (performance.now() > this.#waiting[0].expires) {
        this.discard();
        this.#onExpiry();
      } else {
        const [{ job, settle }] = this.#waiting.splice(0, 1);
        await job().catch(reportError);
        settle();
      }
    }
    this.#setBusy(false);
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.isBusy = isBusy;
    this.#onBusyChange();
  }
}
