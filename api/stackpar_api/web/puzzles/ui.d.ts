// What the page needs from each puzzle.

import type { ChallengeItem, Game, NewGame, PuzzleInfo, PuzzleName } from "../schemas.d.ts";
import type { Verdict } from "./marks.js";

/** What a tap, drag or key means. It is called when its turn comes, so it sees the board as it is by then. */
export type Intent = () => { moves?: string[]; dragged?: boolean; advice?: string } | void;

/** Resolves once the intent has been played or discarded. */
export type OnIntent = (intent: Intent) => Promise<void> | void;

/** A move that is legal on the board as it is shown. */
export type Mark = { move: string; verdict: Verdict };

type SizeIn<Info extends PuzzleInfo> = Info["sizes"][number] | (Info extends { more_pegs: (infer More)[] } ? More : never);

export type Size = SizeIn<PuzzleInfo>;

/** What a game and a challenge's item have in common. */
export type Setup = Omit<ChallengeItem, "number" | "game">;

export interface BoardUi<G extends Game = Game> {
  element: HTMLElement;
  /** The board is not the game's own during an animation or a replay. */
  show(game: G, board: G["board"]): void;
  showHint(move: string): void;
  /** Shows where to tap for a move, or with null nothing. Only the tutorial's puzzle needs it. */
  pointAt?(move: string | null): void;
  showMarks(marks: Mark[]): void;
  /** Moves the focus at once, if the key does that. Returns nothing for a key that the puzzle does not use. */
  pressKey(key: string): Intent | undefined;
}

export interface PuzzleUi<G extends Game = Game, New extends NewGame = NewGame, Info extends PuzzleInfo = PuzzleInfo, Item = Setup> {
  makeBoard(game: G, onIntent: OnIntent): BoardUi<G>;
  makeThumbnail(setup: Item): HTMLElement;
  sizes(info: Info): SizeIn<Info>[];
  /** Each narrows the sizes that those before it have left. */
  sizeMenus: { label: string; nameOf(size: SizeIn<Info>): string }[];
  /** The settings of a new game of this size. */
  sizeSettings(size: SizeIn<Info>): New;
  /** How many different puzzles a size has. */
  countPuzzles(size: SizeIn<Info>): number;
  /** The query of a link to the same puzzle. */
  shareSettings(setup: Item): Record<string, string>;
  /** Whether a link's settings name one very puzzle, and not only its size. */
  namesOnePuzzle(settings: New): boolean;
  /** Whether a game is of the one puzzle that the settings name. */
  matches(game: G, settings: New): boolean;
  subtitle(setup: Item): string;
  describeBoard(board: G["board"]): string;
  describeMove(move: string): string;
  /** What can be done next, for the first moves of an attempt. */
  tip(game: G): string | null;
  /** The label of the button that starts another game like this one. */
  nextLabel: string;
  /** A turn, as the placeholder for typed moves. */
  example: string;
  /** Follows typed text that is not a move. */
  typingAdvice: string;
  /** The message when a game is opened. */
  introduction: string;
  /** Two lines of "How to play". */
  gestures: string;
  keys: string;
}

type GameOf<Name> = Extract<Game, { puzzle: Name }>;

/** One puzzle's UI, which is given only that puzzle's games, sizes and settings. */
export type UiOf<Name extends PuzzleName> = PuzzleUi<
  GameOf<Name>,
  Extract<NewGame, { puzzle: Name }>,
  Extract<PuzzleInfo, { name: Name }>,
  Pick<GameOf<Name>, keyof GameOf<Name> & keyof Setup>
>;
