// Draws AbacoStack, and turns taps and keys into moves. Whether they are legal is the service's say.

import { make, update } from "../dom.js";

const ARROWS = { u: "↑", d: "↓", l: "←", r: "→" };
const KEYS = { ArrowUp: "u", ArrowDown: "d", ArrowLeft: "l", ArrowRight: "r" };

const piece = (letter, kind = "") =>
  make("span", { class: `piece ${kind}`, "data-colour": "ABCDE".indexOf(letter), "aria-hidden": true }, letter);

const sizeName = ({ stacks, depth }) => `${stacks} × ${depth}`;

/** Every bead with its cell: x is the position, and y is 0 in the top row. */
function cellsOf(board, depth) {
  return [
    ...board.top_row.flatMap((letter, x) => (letter ? [{ letter, x, y: 0 }] : [])),
    ...board.stacks.flatMap((stack, index) =>
      stack.map((letter, down) => ({ letter, x: index + 1, y: depth - stack.length + down + 1 })),
    ),
  ];
}

class Board {
  #game;
  #board;
  #beads;
  #slots;
  #stacks;
  /** The position that the arrow keys act on, and whose bead a tap on the row slides. */
  #chosen = 1;

  constructor(game, onIntent) {
    const { stacks, depth } = game.settings;
    const button = (attributes, intent) => {
      const element = make("button", { type: "button", ...attributes });
      element.onclick = () => onIntent(intent);
      return element;
    };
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
        ...this.#beads.map((bead) => bead.element)),
      make("div", { class: "card", role: "img", "aria-label": `The card, top first. ${wanted.join("; ")}` },
        "Card", make("div", { class: "spots" }, ...game.card.stacks.flat().map((letter) => piece(letter)))),
    );
  }

  show(game, board) {
    this.#game = game;
    this.#board = board;
    this.#glideTo(cellsOf(board, game.settings.depth));
    this.#stacks.forEach((element, index) => {
      const matches = String(board.stacks[index]) === String(game.card.stacks[index]);
      const beads = board.stacks[index].join(" ") || "empty";
      const action = board.top_row[index + 1] ? "Drop into" : "Lift from";
      element.classList.toggle("matches", matches);
      element.ariaLabel = `${action} stack ${index + 1}: ${beads}${matches ? ", as on the card" : ""}`;
    });
    this.#choose(this.#chosen);
  }

  showHint(move) {
    const [position, direction] = [Number(move[0]), move[1]];
    const [top] = this.#beads.filter((bead) => bead.x === position).sort((a, b) => a.y - b.y);
    top.element.dataset.hint = ARROWS[direction];
  }

  /** What a key means, as a function that gives its moves; or nothing, for any other key. */
  intentOf(key) {
    if (KEYS[key]) return () => this.#arrow(KEYS[key]);
    if (this.#slots[key]) return () => (this.#stacks[key - 1] ? this.#tapStack(+key) : this.#tapSlot(+key));
  }

  /** Boards do not tell beads of one colour apart, so those that can stay put do, and the rest move. */
  #glideTo(cells) {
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

  #choose(position) {
    this.#chosen = position;
    const offered = this.#board === this.#game.board ? this.#game.legal_moves : [];
    this.#slots.forEach((element, x) => {
      const letter = this.#board.top_row[x];
      const direction = { [position - 1]: "l", [position + 1]: "r" }[x];
      update(element, {
        "data-arrow": offered.includes(`${position}${direction}`) ? ARROWS[direction] : null,
        "aria-label": letter ? `Choose bead ${letter} at position ${x}` : `Slide to position ${x}`,
        "aria-pressed": letter ? x === position : null,
      });
    });
    for (const { element, x, y } of this.#beads) element.classList.toggle("chosen", x === position && y === 0);
    return [];
  }

  #tapStack(position) {
    return [`${position}${this.#board.top_row[position] ? "d" : "u"}`];
  }

  /** A tap on a bead chooses it. A tap on a gap brings a bead from beside it, the chosen one if it can. */
  #tapSlot(target) {
    const row = this.#board.top_row;
    if (row[target]) return this.#choose(target);
    const beside = [row.findLastIndex((bead, x) => bead && x < target), row.findIndex((bead, x) => bead && x > target)];
    const [nearest] = beside.filter((x) => x >= 0).sort((a, b) => Math.abs(a - target) - Math.abs(b - target));
    const source = beside.includes(this.#chosen) ? this.#chosen : nearest;
    if (source === undefined) return [`${target}u`];
    const step = Math.sign(target - source);
    return Array.from({ length: Math.abs(target - source) }, (_, n) => `${source + n * step}${step < 0 ? "l" : "r"}`);
  }

  #arrow(direction) {
    return [`${this.#chosen}${direction}`];
  }
}

export default {
  Board,
  sizeName,
  sizeSettings: ({ stacks, depth }) => ({ stacks, depth }),
  subtitle: ({ settings, card }) => `${sizeName(settings)} · ${card.difficulty}`,
  shareSettings: ({ card }) => ({ card: card.code }),
  describeMove: ([position, direction]) =>
    ({
      u: `lift from stack ${position}`,
      d: `drop into stack ${position}`,
      l: `slide left from position ${position}`,
      r: `slide right from position ${position}`,
    })[direction],
  nextLabel: "Next card",
  example: "1u 1l 2u",
  invitation: "Match the card. Tap a stack to lift or drop, and the top row to slide.",
  keys: "Keys: a stack’s number lifts or drops, and the arrows move the bead that was last touched.",
};
