// A newcomer's first cards. The page leads through the very first, and each next one has a higher par.

import { readStored, store } from "../page/storage.js";
import { createGame, listPuzzles } from "./network.js";

/** @import { Game } from "../schemas.d.ts" */

/** A game with this seed is one of them, in whichever browser it is open. */
const FIRST_CARDS = /** @type {const} */ ({ puzzle: "abacostack", stacks: 3, depth: 3, seed: "first-steps" });
const LOWEST_PAR = 8;

/** The `move` to point at, or null for Undo. @typedef {{ move: string | null, text: string }} TutorialStep */

/**
 * By the board: its top row, and its stacks. The page knows the way by heart, so the service counts no help.
 * @type {Record<string, TutorialStep | undefined>}
 */
const STEPS = {
  "..... AAA-BBB-CCC": { move: "1u", text: "Match the goal card: A and B must swap. Tap A to lift it." },
  ".A... AA-BBB-CCC": { move: "1l", text: "Beads cannot pass each other. Tap the ring to slide A aside." },
  "A.... AA-BBB-CCC": { move: "2u", text: "Now lift B." },
  "A.B.. AA-BB-CCC": { move: "2l", text: "Slide B over stack 1." },
  "AB... AA-BB-CCC": { move: "1d", text: "Tap the stack to drop B into it." },
  "A.... BAA-BB-CCC": { move: "0r", text: "That is the whole game: lift, slide and drop. Now bring A back." },
  ".A... BAA-BB-CCC": { move: "1r", text: "Each step is one move. Slide on." },
  "..A.. BAA-BB-CCC": { move: "2d", text: "Drop A, and the stacks match the card." },
};
/** @type {TutorialStep} */
const ASTRAY = { move: null, text: "That is allowed too. Undo leads back to the guide." };

export const isNewcomer = () => readStored("tutorial") === undefined;

export async function dealTutorial() {
  const game = await createGame({ ...FIRST_CARDS, par: LOWEST_PAR });
  store("tutorial", game.id);
  return game;
}

/** The settings of the next harder card, if the game is one of the first cards and there is one. @param {Game} game */
export async function harderCard(game) {
  if (game.puzzle !== "abacostack" || game.settings.seed !== FIRST_CARDS.seed) return null;
  const { stacks, depth, seed } = game.settings;
  const sizes = (await listPuzzles()).flatMap((puzzle) => (puzzle.name === "abacostack" ? puzzle.sizes : []));
  const next = sizes.find((size) => size.stacks === stacks && size.depth === depth)?.pars?.find(({ par }) => par > game.par.length);
  return next ? { puzzle: game.puzzle, stacks, depth, seed, par: next.par } : null;
}

export class Tutorial {
  isOn;

  /** @param {string} gameId */
  constructor(gameId) {
    this.isOn = readStored("tutorial") === gameId;
  }

  /** @param {Game} game */
  follow({ status }) {
    if (this.isOn && status !== "playing") this.end();
  }

  end() {
    this.isOn = false;
    store("tutorial", "");
  }

  /** @param {Game} game */
  stepOn(game) {
    if (!this.isOn || game.puzzle !== "abacostack") return null;
    const { top_row, stacks } = game.board;
    return STEPS[`${top_row.map((bead) => bead ?? ".").join("")} ${stacks.map((stack) => stack.join("")).join("-")}`] ?? ASTRAY;
  }
}
