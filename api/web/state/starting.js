// Which game a link, a button or a return visit leads to.

import { readChallenge } from "../network/challenges.js";
import { createGame, createNextGame, deleteGame, findGame, randomCard, readGame } from "../network/games.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { readStored, withLock } from "../storage.js";

/** A small size has few cards of one difficulty, or only one. */
const TRIES_FOR_ANOTHER_CARD = 8;

/** The game that was open last, or else the newest. Only a player who surely has none is dealt one. */
export async function gameToResume(defaultSettings) {
  try {
    if (readStored("game")) return await readGame(readStored("game"));
  } catch (problem) {
    if (problem.code !== "game_not_found") throw problem;
  }
  return withLock("dealing", async () => (await findGame(() => true)) ?? createGame(defaultSettings));
}

/** Where the settings name one very puzzle, such as a card, the player's game of it if they have one. */
export function gameFor(settings) {
  const isTheOne = Object.hasOwn(PUZZLE_UIS, settings.puzzle) && PUZZLE_UIS[settings.puzzle].matcherFor(settings);
  if (!isTheOne) return createGame(settings);
  const test = (game) => game.puzzle === settings.puzzle && isTheOne(game);
  return withLock("dealing", async () => {
    const game = (await findGame(test)) ?? (await createGame(settings));
    return test(game) ? game : preferEarlier(game);
  });
}

/** Only the service reads every form of card, so it may take a new game to learn which one a link meant. */
async function preferEarlier(dealt) {
  const endsOf = ({ start, goal }) => JSON.stringify([start, goal]);
  const earlier = await findGame((game) => game.id !== dealt.id && endsOf(game) === endsOf(dealt));
  if (earlier) await deleteGame(dealt);
  return earlier ?? dealt;
}

/** The player's game of today's card if they are in the middle of it, or else null. */
export async function dailyGameInPlay() {
  const [{ game: id }] = (await readChallenge("daily")).items;
  const game = id && (await readGame(id));
  return game?.status === "playing" ? game : null;
}

/** Another game like this one. After a card that was given, the service's next would be of any difficulty. */
export async function gameAfter(game) {
  const { stacks, depth, seed, difficulty } = game.settings;
  const wasGiven = game.card && seed === null && difficulty === null;
  for (let tries = 0; wasGiven && tries < TRIES_FOR_ANOTHER_CARD; tries++) {
    const { code } = await randomCard({ stacks, depth, difficulty: game.card.difficulty });
    if (code !== game.card.code) return createGame({ puzzle: game.puzzle, card: code });
  }
  return createNextGame(game);
}
