// Which game a link, a button or a return visit leads to.

import { readChallenge } from "../challenges/network.js";
import { hasCode } from "../http/send.js";
import { readStored, withLock } from "../page/storage.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { createGame, createNextGame, deleteGame, findGame, randomCard, readGame } from "./network.js";
import { dealTutorial, harderCard, isNewcomer } from "./tutorial.js";

/** @import { Game, NewGame } from "../schemas.d.ts" */

/** A small size has few cards of one difficulty, or only one. */
const TRIES_FOR_ANOTHER_CARD = 8;

/** A new game, as it was chosen in the form. @param {NewGame} settings */
export function dealGame(settings) {
  if (settings.puzzle !== "abacostack" || settings.difficulty) return createGame(settings);
  // A seed tells this game from one on a given card, whose next card keeps to its difficulty.
  return createGame({ ...settings, seed: crypto.getRandomValues(new Uint32Array(1))[0] }, settings);
}

/**
 * The game that was open last, or else the newest. Only a player who surely has none gets a new one.
 * @param {NewGame} defaultSettings
 */
export async function gameToResume(defaultSettings) {
  const lastId = readStored("game");
  try {
    if (lastId) return await readGame(lastId);
  } catch (error) {
    if (!hasCode(error, "game_not_found")) throw error;
  }
  return withLock("dealing", async () => (await findGame(() => true)) ?? (isNewcomer() ? dealTutorial() : dealGame(defaultSettings)));
}

/**
 * Where the settings name one very puzzle, such as a card, the player's game of it if they have one.
 * @param {NewGame} settings
 */
export function gameFor(settings) {
  const ui = Object.hasOwn(PUZZLE_UIS, settings.puzzle) ? PUZZLE_UIS[settings.puzzle] : null;
  if (!ui?.namesOnePuzzle(settings)) return createGame(settings);
  /** @param {Game} game */
  const test = (game) => game.puzzle === settings.puzzle && ui.matches(game, settings);
  return withLock("dealing", async () => {
    const game = (await findGame(test)) ?? (await createGame(settings));
    return test(game) ? game : preferEarlier(game);
  });
}

/**
 * Only the service reads every form of card, so it may take a new game to learn which one a link meant.
 * @param {Game} created
 */
async function preferEarlier(created) {
  /** @param {Game} game */
  const endsOf = ({ start, goal }) => JSON.stringify([start, goal]);
  const earlier = await findGame((game) => game.id !== created.id && endsOf(game) === endsOf(created));
  if (earlier) await deleteGame(created);
  return earlier ?? created;
}

/** The player's game of today's card if they are in the middle of it, or else null. */
export async function dailyGameInPlay() {
  const [{ game: id }] = (await readChallenge("daily")).items;
  const game = id ? await readGame(id) : null;
  return game?.status === "playing" ? game : null;
}

/**
 * Another game like this one. After a card that was given, the service's next would be of any difficulty.
 * @param {Game} game
 */
export async function gameAfter(game) {
  if (game.puzzle !== "abacostack") return createNextGame(game);
  const harder = await harderCard(game);
  if (harder) return createGame(harder, { after: game.id });
  const { stacks, depth, seed, difficulty, par } = game.settings;
  const wasGiven = seed === null && difficulty === null && par === undefined;
  for (let tries = 0; wasGiven && tries < TRIES_FOR_ANOTHER_CARD; tries++) {
    const { code } = await randomCard({ stacks, depth, difficulty: game.card.difficulty });
    if (code !== game.card.code) return createGame({ puzzle: game.puzzle, card: code }, { after: game.id });
  }
  return createNextGame(game);
}
