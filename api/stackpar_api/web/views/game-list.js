// The list of one's games, which stands beside every view.

import { homeUrl, redirect } from "../addresses.js";
import { askToConfirm } from "../drawing/dialogs.js";
import { byId } from "../drawing/dom.js";
import { drawGameList } from "../drawing/game-list.js";
import { FILTERS, GameList, puzzleFilter } from "../state/game-list.js";
import { readStored, store } from "../storage.js";

/** @import { Game, Puzzles } from "../schemas.d.ts" */

/** Returns the list's state. @param {Puzzles} puzzles */
export function showGameList(puzzles) {
  const gameList = new GameList(() => drawGameList(gameList, { puzzles, onDelete }));
  const filter = /** @type {HTMLSelectElement} */ (byId("games-filter"));

  /** @param {Game} game @param {string} name */
  async function onDelete(game, name) {
    const loss = `${name} will be gone for good, with its moves${game.best ? " and its win" : ""}.`;
    const detail = game.challenge ? `${loss} Its result in the challenge stays, and so does any help that you took.` : loss;
    if (!(await askToConfirm({ question: "Delete this game?", detail, yes: "Delete" }))) return;
    await gameList.delete(game, () => {
      if (readStored("game") === game.id) store("game", null);
      if (gameList.currentId === game.id) redirect(homeUrl());
      else byId("games-title").focus();
    });
  }

  filter.append(...Object.values(puzzles).map(({ name, title }) => new Option(title, name)));
  filter.onchange = () => gameList.show(FILTERS[filter.value] ?? puzzleFilter(puzzles[filter.value].name));
  byId("more-games").onclick = () => gameList.loadMore();
  byId("retry-games").onclick = () => gameList.failure?.retry();
  gameList.show(FILTERS.all);
  return gameList;
}
