// Draws AbacoStack, and turns taps, drags and keys into moves. Whether they are legal is the service's say.

import { make, makeButton, update } from "../page/dom.js";
import { allowDragging } from "./dragging.js";
import { makeMark } from "./marks.js";

/** @import { Attributes } from "../page/dom.js" */
/** @import { AbacoStackBoard, AbacoStackGame, Card, NewAbacoStackGame } from "../schemas.d.ts" */
/** @import { Intent, Mark, OnIntent, UiOf } from "./ui.d.ts" */

/** @typedef {{ letter: string, x: number, y: number }} Cell */
/** @typedef {{ x: number, inRow: boolean }} Place A slot of the top row, or a stack. */

/** @type {Record<string, string>} */
const ARROWS = { u: "↑", d: "↓", l: "←", r: "→" };
/**
 * Where a move's mark lies, in cells from its bead: on the edge that the bead would leave by.
 * @type {Record<string, [number, number]>}
 */
const MARK_OFFSETS = { u: [0, -0.5], d: [0, 0.55], l: [-0.55, 0], r: [0.55, 0] };
/** @type {Record<string, string>} */
const VERBS = { u: "Lift", d: "Drop", l: "Slide", r: "Slide" };
/** @type {Record<string, string>} */
const KEYS = { ArrowUp: "u", ArrowDown: "d", ArrowLeft: "l", ArrowRight: "r" };

/** @param {string} letter @param {string} [kind] */
const piece = (letter, kind = "") =>
  make("span", { class: `piece ${kind}`, "data-colour": "ABCDE".indexOf(letter), "aria-hidden": true }, letter);

/** @param {Card} card */
const makeSpots = ({ stacks }) =>
  make("div", { class: "spots", "--depth": stacks[0].length }, ...stacks.flat().map((letter) => piece(letter)));

/** @param {{ stacks: number, depth: number }} size */
const sizeName = ({ stacks, depth }) => `${stacks} × ${depth}`;

/**
 * Every bead with its cell: x is the position, and y is 0 in the top row.
 * @param {AbacoStackBoard} board @param {number} depth @returns {Cell[]}
 */
function cellsOf(board, depth) {
  return [
    ...board.top_row.flatMap((letter, x) => (letter ? [{ letter, x, y: 0 }] : [])),
    ...board.stacks.flatMap((stack, index) =>
      stack.map((letter, down) => ({ letter, x: index + 1, y: depth - stack.length + down + 1 })),
    ),
  ];
}

/** @param {number} source @param {number} target */
function slides(source, target) {
  const step = Math.sign(target - source);
  return Array.from({ length: Math.abs(target - source) }, (_, n) => `${source + n * step}${step < 0 ? "l" : "r"}`);
}

class AbacoStackBoardUi {
  #game;
  #board;
  #beads;
  #slots;
  #stacks;
  #marks = make("div", { class: "marks" });
  #pointer = make("div", { class: "pointer", "aria-hidden": true, hidden: "" });
  /** The position that the arrow keys act on, and whose bead a tap on the row slides. */
  #chosen = 1;

  /** @param {AbacoStackGame} game @param {OnIntent} onIntent */
  constructor(game, onIntent) {
    this.#game = game;
    this.#board = game.board;
    const { stacks, depth } = game.settings;
    /** @param {Attributes} attributes @param {Intent} intent */
    const button = (attributes, intent) => makeButton(attributes, () => onIntent(intent));
    this.#slots = game.board.top_row.map((_, x) =>
      button({ class: "slot", "--x": x, "data-position": x }, () => this.#tapSlot(x)),
    );
    this.#stacks = game.board.stacks.map((_, index) =>
      button({ class: "stack", "--x": index + 1 }, () => this.#tapStack(index + 1)),
    );
    this.#beads = cellsOf(game.board, depth).map((cell) => ({ ...cell, element: piece(cell.letter, "bead") }));
    const wanted = game.card.stacks.map((stack, index) => `stack ${index + 1}: ${stack.join(" ")}`);
    this.element = make(
      "div",
      { class: "abacostack", "--stacks": stacks, "--depth": depth },
      make("div", { class: "frame" }, make("div", { class: "grooves" }), ...this.#slots, ...this.#stacks,
        ...this.#beads.map((bead) => bead.element), this.#marks, this.#pointer),
      make("div", { class: "card", role: "img", "aria-label": `The card, top first. ${wanted.join("; ")}` },
        "Goal", makeSpots(game.card)),
    );
    allowDragging({
      places: [...this.#slots, ...this.#stacks],
      pieceAt: (place) => this.#topBeadAt(this.#locate(place))?.element,
      onDrop: (from, to) => onIntent(() => this.#drag(this.#locate(from), this.#locate(to))),
    });
  }

  /** @param {AbacoStackGame} game @param {AbacoStackBoard} board */
  show(game, board) {
    this.#game = game;
    this.#board = board;
    this.#moveBeadsTo(cellsOf(board, game.settings.depth));
    this.#stacks.forEach((element, index) => {
      const matches = String(board.stacks[index]) === String(game.card.stacks[index]);
      const beads = board.stacks[index].join(" ") || "empty";
      const action = board.top_row[index + 1] ? "Drop into" : "Lift from";
      element.classList.toggle("matches", matches);
      element.classList.toggle("holds", board.stacks[index].length > 0);
      update(element, { "aria-label": `${action} stack ${index + 1}: ${beads}${matches ? ", as on the card" : ""}` });
    });
    this.#choose(this.#chosen);
  }

  /** @param {string} move */
  showHint(move) {
    this.#beadMovedBy(move).element.dataset.hint = ARROWS[move[1]];
  }

  /** @param {string | null} move */
  pointAt(move) {
    this.#pointer.hidden = !move;
    if (!move) return;
    const [{ x, y }, direction] = [this.#beadMovedBy(move), move[1]];
    const freeCell = this.#game.settings.depth - (this.#board.stacks[x - 1]?.length ?? 0);
    const [across, down] = { l: [x - 1, 0], r: [x + 1, 0], d: [x, freeCell] }[direction] ?? [x, y];
    update(this.#pointer, { "--x": across, "--y": down, "data-label": `${VERBS[direction]} ${ARROWS[direction]}` });
    // A tap on the ring must slide this bead, and not its neighbour.
    this.#choose(x);
  }

  /** @param {Mark[]} marks */
  showMarks(marks) {
    /** @param {Mark} mark */
    const place = ({ move, verdict }) => {
      const [{ x, y }, [across, down]] = [this.#beadMovedBy(move), MARK_OFFSETS[move[1]]];
      return makeMark(verdict, ARROWS[move[1]], { "--x": x + across, "--y": y + down });
    };
    this.#marks.replaceChildren(...marks.map(place));
  }

  /** @param {string} key */
  pressKey(key) {
    if (KEYS[key]) return () => this.#arrow(KEYS[key]);
    const x = parseInt(key);
    if (this.#slots[x]) return () => (this.#stacks[x - 1] ? this.#tapStack(x) : this.#tapSlot(x));
  }

  /** @param {HTMLButtonElement} place */
  #locate(place) {
    const inRow = this.#slots.includes(place);
    return { inRow, x: inRow ? this.#slots.indexOf(place) : this.#stacks.indexOf(place) + 1 };
  }

  /** @param {string} move */
  #beadMovedBy([position, direction]) {
    return this.#topBeadAt({ x: Number(position), inRow: direction !== "u" });
  }

  /** @param {Place} place */
  #topBeadAt({ x, inRow }) {
    return this.#beads.filter((bead) => bead.x === x && (bead.y === 0) === inRow).sort((a, b) => a.y - b.y)[0];
  }

  /**
   * Boards do not tell beads of one colour apart, so those that can stay put do, and the rest move.
   * @param {Cell[]} cells
   */
  #moveBeadsTo(cells) {
    /** @param {Cell} bead @param {Cell} cell */
    const isAt = (bead, cell) => bead.letter === cell.letter && bead.x === cell.x && bead.y === cell.y;
    const vacant = cells.filter((cell) => !this.#beads.some((bead) => isAt(bead, cell)));
    for (const bead of this.#beads) {
      if (!cells.some((cell) => isAt(bead, cell))) {
        const [cell] = vacant.splice(vacant.findIndex(({ letter }) => letter === bead.letter), 1);
        Object.assign(bead, cell);
        this.#chosen = bead.x;
      }
      update(bead.element, { "--x": bead.x, "--y": bead.y, "data-hint": null });
    }
  }

  /** @param {number} position */
  #choose(position) {
    this.#chosen = position;
    const offered = this.#board === this.#game.board ? this.#game.legal_moves : [];
    const isRowEmpty = !this.#board.top_row.some(Boolean);
    this.#slots.forEach((element, x) => {
      const letter = this.#board.top_row[x];
      const direction = { [position - 1]: "l", [position + 1]: "r" }[x];
      const slide = direction && offered.includes(`${position}${direction}`) ? ARROWS[direction] : null;
      const lifts = isRowEmpty && offered.includes(`${x}u`);
      element.classList.toggle("holds", Boolean(letter));
      update(element, {
        "data-arrow": lifts ? ARROWS.u : slide,
        "aria-label": letter ? `Choose bead ${letter} at position ${x}` : `${lifts ? "Lift" : "Slide"} to position ${x}`,
        "aria-pressed": letter ? x === position : null,
      });
    });
    for (const { element, x, y } of this.#beads) element.classList.toggle("chosen", x === position && y === 0);
  }

  /** @param {number} position */
  #tapStack(position) {
    return { moves: [`${position}${this.#board.top_row[position] ? "d" : "u"}`] };
  }

  /**
   * A tap on a bead chooses it. A tap on a gap brings a bead from beside it, the chosen one if it can.
   * @param {number} target
   */
  #tapSlot(target) {
    const row = this.#board.top_row;
    if (row[target]) return this.#choose(target);
    const beside = [row.findLastIndex((bead, x) => bead && x < target), row.findIndex((bead, x) => bead && x > target)];
    const [nearest] = beside.filter((x) => x >= 0).sort((a, b) => Math.abs(a - target) - Math.abs(b - target));
    const source = beside.includes(this.#chosen) ? this.#chosen : nearest;
    if (source !== undefined) return { moves: slides(source, target) };
    return this.#stacks[target - 1] ? this.#tapStack(target) : { advice: "There is no bead to slide yet. Tap a stack to lift one." };
  }

  /**
   * The service would play a drag as far as it goes, but half of one is not what the player meant.
   * @param {Place} from @param {Place} to
   */
  #drag(from, to) {
    const { top_row, stacks } = this.#board;
    const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    const blocker = top_row.findIndex((bead, x) => bead && x >= left && x <= right && !(from.inRow && x === from.x));
    if (!to.inRow && stacks[to.x - 1].length === this.#game.settings.depth) return { advice: `Stack ${to.x} is full, so nothing was played.` };
    if (blocker >= 0) return { advice: `The bead at position ${blocker} is in the way, so nothing was played.` };
    const [lift, drop] = [from.inRow ? [] : [`${from.x}u`], to.inRow ? [] : [`${to.x}d`]];
    return { moves: [...lift, ...slides(from.x, to.x), ...drop], dragged: true };
  }

  /** @param {string} direction */
  #arrow(direction) {
    return { moves: [`${this.#chosen}${direction}`] };
  }
}

/** @param {AbacoStackGame} game @param {NewAbacoStackGame} asked */
function matches(game, { card, seed, stacks = 3, depth = 3, difficulty = null, par }) {
  if (card !== undefined) return game.card.code === String(card).toUpperCase();
  const had = game.settings;
  const isSameSeed = had.seed !== null && String(had.seed) === String(seed);
  return isSameSeed && had.stacks === stacks && had.depth === depth && had.difficulty === difficulty && had.par === par;
}

/** @param {AbacoStackBoard} board */
function describeBoard({ top_row, stacks }) {
  const lifted = top_row.flatMap((letter, x) => (letter ? `${letter} at position ${x}` : []));
  return [...lifted, ...stacks.map((stack, index) => `stack ${index + 1}: ${stack.join(" ") || "empty"}`)].join("; ");
}

/** @param {string} move */
function describeMove([position, direction]) {
  if (direction === "u") return `lift from stack ${position}`;
  if (direction === "d") return `drop into stack ${position}`;
  return `slide ${direction === "l" ? "left" : "right"} from position ${position}`;
}

/** @type {UiOf<"abacostack">} */
export const abacostack = {
  makeBoard: (game, onIntent) => new AbacoStackBoardUi(game, onIntent),
  sizes: ({ sizes }) => sizes,
  sizeMenus: [{ label: "Size", nameOf: sizeName }],
  sizeSettings: ({ stacks, depth }) => ({ puzzle: "abacostack", stacks, depth }),
  countPuzzles: ({ pars }) => pars?.reduce((sum, { cards }) => sum + cards, 0) ?? Infinity,
  subtitle: ({ settings, card }) => `${sizeName(settings)} · ${card.difficulty}`,
  shareSettings: ({ card }) => ({ card: card.code }),
  namesOnePuzzle: ({ card, seed }) => card !== undefined || seed !== undefined,
  matches,
  describeBoard,
  makeThumbnail: ({ card }) => makeSpots(card),
  describeMove,
  nextLabel: "Next card",
  example: "1u 1l 2u",
  typingAdvice: "Type a position and u, d, l or r (up, down, left, right), such as 1u.",
  introduction: "Match the goal card. Tap a stack to lift its top bead, or drag the bead.",
  tip: ({ board }) => (board.top_row.some(Boolean) ? "Tap along the top row to slide, and the stack below a bead to drop it." : null),
  gestures: "Tap a stack to lift or drop, and the top row to slide. Or drag a bead to where it should go. With a finger, hold it for a moment first, or set off sideways.",
  keys: "Keys: a stack’s number lifts or drops, and after that the arrows move the bead that was last touched.",
};
