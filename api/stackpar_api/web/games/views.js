// The ways into a game: the bare address, a link, the form for a new one, and the list of one's own.

import { asProblem } from "../http/send.js";
import { problemText } from "../http/words.js";
import { challengeUrl, gameUrl, go, homeUrl, redirect } from "../page/addresses.js";
import { askToConfirm } from "../page/dialogs.js";
import { byId } from "../page/dom.js";
import { recoveryButtons } from "../page/failures.js";
import { say } from "../page/panel.js";
import { onChangedElsewhere, readStored, store, storeForGame } from "../page/storage.js";
import { makeChooser } from "../puzzles/chooser.js";
import { drawGameList } from "./drawing.js";
import { FILTERS, GameList, puzzleFilter } from "./list.js";
import { dailyGameInPlay, gameFor, gameToResume } from "./starting.js";
import { dealTutorial } from "./tutorial.js";

/** @import { ViewContext } from "../main.js" */
/** @import { ViewParams } from "../page/addresses.js" */
/** @import { Game, NewGame, Puzzles } from "../schemas.d.ts" */

let isStarting = false;

/** @param {{}} _params @param {ViewContext} context */
export async function showHome(_params, { chosenSettings, signal }) {
  const game = await gameToResume(chosenSettings());
  if (!signal.aborted) redirect(gameUrl(game.id));
}

/** @param {{}} _params @param {ViewContext} context */
export async function showTutorial(_params, { signal }) {
  const game = await dealTutorial();
  if (!signal.aborted) redirect(gameUrl(game.id));
}

/** @param {ViewParams["link"]} params @param {ViewContext} context */
export async function showLink({ settings, practised }, { signal }) {
  const game = await gameFor(settings);
  if (practised) storeForGame("entries", game.id, { ...practised, isPractice: true });
  if (!signal.aborted) redirect(gameUrl(game.id));
}

/** Goes to the game that `create` resolves to. @param {() => Promise<Game>} create */
export const startGame = (create) => goWhenFound(async () => gameUrl((await create()).id));

/** Back to today's game if it is in play. Before and after that, to the challenge with its results. */
export function goToToday() {
  return goWhenFound(async () => {
    const game = await dailyGameInPlay();
    return game ? gameUrl(game.id) : challengeUrl("daily");
  });
}

/**
 * Goes to the address that `find` resolves to. Until there is one, the open game stays.
 * @param {() => Promise<string>} find
 */
async function goWhenFound(find) {
  if (isStarting) return;
  isStarting = true;
  const origin = location.href;
  say({ text: "Starting…" });
  try {
    const url = await find();
    if (location.href === origin) go(url);
  } catch (error) {
    const problem = asProblem(error);
    const buttons = { "Try again": () => goWhenFound(find), ...recoveryButtons(problem) };
    say({ text: `The game could not be started. ${problemText(problem)}`, tone: "bad" }, buttons);
    byId("message").scrollIntoView({ block: "nearest" });
  } finally {
    isStarting = false;
  }
}

/**
 * Returns a function that gives the settings as they are chosen.
 * @param {Puzzles} puzzles @param {(settings: NewGame) => void} onStart
 */
export function showNewGameForm(puzzles, onStart) {
  const { fields, settings } = makeChooser(puzzles);
  byId("new-game-title").after(...fields);
  byId("new-game").onsubmit = (event) => {
    event.preventDefault();
    onStart(settings());
  };
  return settings;
}

/** Returns the list's state. @param {Puzzles} puzzles */
export function showGameList(puzzles) {
  const gameList = new GameList({
    onChange: () => drawGameList(gameList, { puzzles, onDelete }),
    // Opened afresh, its address says that the game is gone.
    onCurrentGone: () => redirect(location.href),
  });
  const filter = /** @type {HTMLSelectElement} */ (byId("games-filter"));

  /** @param {Game} game @param {string} name */
  async function onDelete(game, name) {
    const loss = `${name} will be gone for good, with its moves${game.best ? " and its win" : ""}.`;
    const detail = game.challenge ? `${loss} Its result in the challenge stays, and so does any help that you took.` : loss;
    if (!(await askToConfirm({ question: "Delete this game?", detail, yes: "Delete" }))) return;
    await gameList.delete(game, () => {
      if (readStored("game") === game.id) store("game", null);
      store("deleted", game.id);
      if (gameList.currentId === game.id) redirect(homeUrl());
      else byId("games-title").focus();
    });
  }

  filter.append(...Object.values(puzzles).map(({ name, title }) => new Option(title, name)));
  filter.onchange = () => gameList.show(FILTERS[filter.value] ?? puzzleFilter(puzzles[filter.value].name));
  byId("more-games").onclick = () => gameList.loadMore();
  byId("retry-games").onclick = () => gameList.failure?.retry();
  onChangedElsewhere("deleted", () => gameList.drop(readStored("deleted") ?? ""));
  addEventListener("focus", () => gameList.catchUp());
  gameList.show(FILTERS.all);
  return gameList;
}
