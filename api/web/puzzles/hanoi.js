// Draws the Tower of Hanoi, and turns taps and keys into moves. Whether they are legal is the service's say.

import { make, prefersCalm, update } from "../dom.js";

const COLOURS = 5;

const sizeName = ({ blocks }) => (blocks === 1 ? "1 block" : `${blocks} blocks`);

class Board {
  #board;
  #pegs;
  #blocks = new Map();
  #targetPeg;
  /** The peg whose top block is in the hand, or null. */
  #chosen = null;

  constructor(game, onIntent) {
    this.#targetPeg = game.settings.target_peg;
    this.#pegs = game.board.map((_, x) => {
      const isTarget = x === this.#targetPeg;
      const attributes = { type: "button", class: isTarget ? "peg target" : "peg", "--x": x };
      const element = make("button", attributes, isTarget ? `${x} · goal` : `${x}`);
      element.onclick = () => onIntent(() => this.#tap(x));
      return element;
    });
    for (const size of game.board.flat()) {
      const attributes = { class: "piece block", "--size": size, "data-colour": (size - 1) % COLOURS, "aria-hidden": true };
      this.#blocks.set(size, make("span", attributes, `${size}`));
    }
    this.element = make("div", { class: "hanoi", "--blocks": this.#blocks.size }, ...this.#pegs, ...this.#blocks.values());
  }

  show(_game, board) {
    this.#board = board;
    for (const peg of this.#pegs) delete peg.dataset.hint;
    this.#choose(null);
  }

  showHint(move) {
    const [source, target] = move.split(">");
    this.#pegs[source].dataset.hint = "from";
    this.#pegs[target].dataset.hint = "to";
  }

  /** What a key means, as a function that gives its moves; or nothing, for any other key. */
  intentOf(key) {
    if (this.#pegs[key]) return () => this.#tap(Number(key));
    if (key === "Escape") return () => this.#choose(null);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) return () => this.#focusBeside(step);
  }

  #focusBeside(step) {
    this.#pegs.at((this.#pegs.indexOf(document.activeElement) + step) % this.#pegs.length).focus();
    return [];
  }

  #tap(peg) {
    if (this.#chosen === null) return this.#choose(peg);
    return this.#chosen === peg ? this.#choose(null) : [`${this.#chosen}>${peg}`];
  }

  #choose(chosen) {
    this.#chosen = chosen;
    this.#board.forEach((blocks, x) => {
      const goal = x === this.#targetPeg ? ", the goal" : "";
      this.#pegs[x].classList.toggle("chosen", x === chosen);
      update(this.#pegs[x], { "aria-label": `Peg ${x}${goal}: ${blocks.join(" ") || "empty"}`, "aria-pressed": x === chosen });
      blocks.forEach((size, down) => {
        const inHand = x === chosen && down === 0;
        this.#place(this.#blocks.get(size), x, inHand ? this.#clearance : blocks.length - down - 1);
      });
    });
    return [];
  }

  /** The level at which a block passes over the pegs. */
  get #clearance() {
    return Math.max(this.#blocks.size, 3) + 0.8;
  }

  #place(block, x, y) {
    const [fromX, fromY] = ["--x", "--y"].map((name) => block.style.getPropertyValue(name));
    const flies = fromX !== "" && Number(fromX) !== x && !prefersCalm();
    // A transition would win over the flight, and cut the corner.
    block.style.transition = flies ? "none" : "";
    update(block, { "--x": x, "--y": y });
    if (!flies) return;
    const route = [[fromX, fromY], [fromX, this.#clearance], [x, this.#clearance], [x, y]];
    const frames = route.map(([across, up]) => ({ translate: `calc(var(--peg) * ${across}) calc(var(--level) * ${-up})` }));
    block.animate(Number(fromY) === this.#clearance ? frames.slice(1) : frames, { duration: 300, easing: "ease-in-out" });
  }
}

export default {
  Board,
  sizeName,
  sizeSettings: ({ blocks }) => ({ blocks }),
  subtitle: ({ settings }) => sizeName(settings),
  shareSettings: ({ settings, start }) => ({ target_peg: settings.target_peg, start: JSON.stringify(start) }),
  describeMove: (move) => `from peg ${move.replace(">", " to peg ")}`,
  nextLabel: "Play again",
  example: "0>2 0>1",
  invitation: "Carry the tower to the goal. Tap a peg to pick up, and another to put down.",
  keys: "Keys: 0, 1 and 2 pick up and put down, and Escape lets go.",
};
