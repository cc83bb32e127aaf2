// Draws the Tower of Hanoi, and turns taps, drags and keys into moves. Whether they are legal is the service's say.

import { make, makeButton, prefersReducedMotion, update } from "../page/dom.js";
import { allowDragging } from "./dragging.js";
import { makeMark } from "./marks.js";

/** @import { HanoiGame, NewHanoiGame } from "../schemas.d.ts" */
/** @import { Mark, OnIntent, UiOf } from "./ui.d.ts" */

const COLOURS = 5;
const USUAL_PEGS = 3;

/** @param {{ blocks: number, pegs?: number }} size */
const sizeName = ({ blocks, pegs = USUAL_PEGS }) => (blocks === 1 ? "1 block" : `${blocks} blocks`) + (pegs === USUAL_PEGS ? "" : ` on ${pegs} pegs`);

/** @param {{ blocks: number, pegs?: number }} size */
const pegsIn = ({ pegs = USUAL_PEGS }) => pegs;

/** @param {string} move */
const pegsOf = (move) => move.split(">").map(Number);

class HanoiBoardUi {
  #board;
  #pegs;
  /** By size. @type {Record<number, HTMLElement>} */
  #blocks = {};
  #blockCount;
  #marks = make("div", { class: "marks" });
  #targetPeg;
  /** The peg whose top block is in the hand, or null. @type {number | null} */
  #chosen = null;

  /** @param {HanoiGame} game @param {OnIntent} onIntent */
  constructor(game, onIntent) {
    this.#board = game.board;
    this.#targetPeg = game.settings.target_peg;
    this.#pegs = game.board.map((_, x) => {
      const isTarget = x === this.#targetPeg;
      // Putting a block down and picking it up again are two quick taps on one peg.
      const attributes = { class: isTarget ? "peg target" : "peg", "--x": x, "data-repeats": "" };
      return makeButton(attributes, () => onIntent(() => this.#tap(x)), isTarget ? `${x} · goal` : `${x}`);
    });
    for (const size of game.board.flat()) {
      const attributes = { class: "piece block", "--size": size, "data-colour": (size - 1) % COLOURS, "aria-hidden": true };
      this.#blocks[size] = make("span", attributes, `${size}`);
    }
    const blocks = Object.values(this.#blocks);
    this.#blockCount = blocks.length;
    this.element = make("div", { class: "hanoi", "--blocks": blocks.length, "--pegs": game.board.length }, ...this.#pegs, ...blocks, this.#marks);
    /** @param {HTMLButtonElement} peg */
    const numberOf = (peg) => this.#pegs.indexOf(peg);
    allowDragging({
      places: this.#pegs,
      pieceAt: (peg) => this.#blocks[this.#board[numberOf(peg)][0]],
      onDrop: (from, to) => onIntent(() => ({ ...this.#move(numberOf(from), numberOf(to)), dragged: true })),
    });
  }

  /** @param {HanoiGame} _game @param {HanoiGame["board"]} board */
  show(_game, board) {
    // A block stays in the hand through news that moves nothing, or the next tap would pick up another.
    const inHand = JSON.stringify(board) === JSON.stringify(this.#board) ? this.#chosen : null;
    this.#board = board;
    for (const peg of this.#pegs) delete peg.dataset.hint;
    this.#choose(inHand);
  }

  /** @param {string} move */
  showHint(move) {
    const [source, target] = pegsOf(move);
    this.#pegs[source].dataset.hint = "from";
    this.#pegs[target].dataset.hint = "to";
  }

  /**
   * Each mark stands above the peg that its move takes from, and names the peg that it goes to.
   * @param {Mark[]} marks
   */
  showMarks(marks) {
    const abovePegs = this.#pegs.map(() => make("div"));
    const hasRoom = this.#pegs.length === USUAL_PEGS; // More pegs have more moves, in less room.
    for (const { move, verdict } of [...marks].sort((one, other) => one.move.localeCompare(other.move))) {
      const [source, target] = pegsOf(move);
      abovePegs[source].append(makeMark(verdict, hasRoom ? `to ${target} ` : String(target)));
    }
    this.#marks.replaceChildren(...abovePegs);
  }

  /** @param {string} key */
  pressKey(key) {
    if (this.#pegs[parseInt(key)]) return () => this.#tap(Number(key));
    if (key === "Escape") return () => this.#choose(null);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    // Enter takes the peg that has the focus when it is pressed, so the focus must not wait behind a slow move.
    this.#focusBeside(step);
    return () => {};
  }

  /** @param {number} step */
  #focusBeside(step) {
    const focused = this.#pegs.findIndex((peg) => peg === document.activeElement);
    this.#pegs.at(focused < 0 && step < 0 ? -1 : (focused + step) % this.#pegs.length)?.focus();
  }

  /** @param {number} peg */
  #tap(peg) {
    if (this.#chosen === peg) return this.#choose(null);
    if (this.#chosen !== null) return this.#move(this.#chosen, peg);
    if (this.#board[peg].length === 0) return { advice: `Peg ${peg} is empty. First tap a peg that has a block.` };
    return this.#choose(peg);
  }

  /** The hand is empty from now on, though its block is drawn there until the answer comes. @param {number} source @param {number} target */
  #move(source, target) {
    this.#chosen = null;
    return { moves: [`${source}>${target}`] };
  }

  /** @param {number | null} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    this.#board.forEach((blocks, x) => {
      const goal = x === this.#targetPeg ? ", the goal" : "";
      this.#pegs[x].classList.toggle("chosen", x === chosen);
      this.#pegs[x].classList.toggle("holds", blocks.length > 0);
      update(this.#pegs[x], { "aria-label": `Peg ${x}${goal}: ${blocks.join(" ") || "empty"}`, "aria-pressed": x === chosen });
      blocks.forEach((size, down) => {
        const inHand = x === chosen && down === 0;
        this.#place(this.#blocks[size], x, inHand ? this.#clearance : blocks.length - down - 1);
      });
    });
  }

  /** The level at which a block passes over the pegs. */
  get #clearance() {
    return Math.max(this.#blockCount, 3) + 0.8;
  }

  /** @param {HTMLElement} block @param {number} x @param {number} y */
  #place(block, x, y) {
    const [fromX, fromY] = ["--x", "--y"].map((name) => block.style.getPropertyValue(name));
    const flies = fromX !== "" && Number(fromX) !== x && !block.classList.contains("dragged") && !prefersReducedMotion();
    // A transition would win over the flight, and cut the corner.
    block.style.transition = flies ? "none" : "";
    update(block, { "--x": x, "--y": y });
    if (!flies) return;
    const route = [[fromX, fromY], [fromX, this.#clearance], [x, this.#clearance], [x, y]];
    const frames = route.map(([across, up]) => ({ translate: `calc(var(--peg) * ${across}) calc(var(--level) * ${-up})` }));
    block.animate(Number(fromY) === this.#clearance ? frames.slice(1) : frames, { duration: 300, easing: "ease-in-out" });
  }
}

/** @param {HanoiGame} game @param {NewHanoiGame} asked */
const matches = (game, { start, target_peg = game.board.length - 1 }) =>
  JSON.stringify(game.start) === JSON.stringify(start) && game.settings.target_peg === target_peg;

/** A tower, with no more blocks than there are colours. @type {UiOf<"hanoi">["makeThumbnail"]} */
function makeThumbnail({ settings }) {
  const blocks = Array.from({ length: Math.min(settings.blocks, COLOURS) }, (_, index) =>
    make("span", { class: "piece", "--size": index + 1, "data-colour": index }),
  );
  return make("div", { class: "tower" }, ...blocks);
}

/** @type {UiOf<"hanoi">} */
export const hanoi = {
  makeBoard: (game, onIntent) => new HanoiBoardUi(game, onIntent),
  sizes: ({ sizes, more_pegs }) => [...sizes, ...more_pegs],
  sizeMenus: [
    { label: "Pegs", nameOf: (size) => String(pegsIn(size)) },
    { label: "Blocks", nameOf: ({ blocks }) => String(blocks) },
  ],
  sizeSettings: (size) => ({ puzzle: "hanoi", blocks: size.blocks, ...("pegs" in size && { pegs: size.pegs }) }),
  countPuzzles: (size) => pegsIn(size) ** size.blocks - 1,
  subtitle: ({ settings }) => sizeName(settings),
  shareSettings: ({ settings, start }) => ({
    ...(settings.pegs !== USUAL_PEGS && { pegs: String(settings.pegs) }),
    target_peg: String(settings.target_peg),
    start: JSON.stringify(start),
  }),
  namesOnePuzzle: ({ start }) => start !== undefined,
  matches,
  makeThumbnail,
  describeBoard: (board) => board.map((blocks, peg) => `peg ${peg}: ${blocks.join(" ") || "empty"}`).join("; "),
  describeMove: (move) => `from peg ${move.replace(">", " to peg ")}`,
  nextLabel: "Play again",
  example: "0>2 0>1",
  typingAdvice: "Type the peg to take from and the peg to put on, such as 0>2.",
  introduction: "Carry the tower to the goal peg, never a larger block on a smaller. Tap one peg and then another, or drag.",
  tip: () => null,
  gestures: "Tap a peg to pick up its top block, and another to put it down. Or drag the block. With a finger, hold it for a moment first, or set off sideways.",
  keys: "Keys: a peg’s number picks up and puts down, and Escape lets go.",
};
