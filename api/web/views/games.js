// The list of one's games, which stands beside every view.

import { homeUrl, redirect } from "../addresses.js";
import { askToConfirm } from "../drawing/dialogs.js";
import { byId } from "../drawing/dom.js";
import { drawShelf } from "../drawing/shelf.js";
import { recall, remember } from "../memory.js";
import { Collection, FILTERS, puzzleFilter } from "../state/collection.js";

/** Returns the collection that the list shows. */
export function showGames(puzzles) {
  const collection = new Collection(() => drawShelf(collection, { puzzles, onDelete }));
  const filter = byId("games-filter");

  async function onDelete(game, name) {
    const loss = `${name} will be gone for good, with its moves${game.best ? " and its win" : ""}.`;
    const detail = game.challenge ? `${loss} So will its result in the challenge.` : loss;
    if (!(await askToConfirm({ question: "Delete this game?", detail, yes: "Delete" }))) return;
    await collection.delete(game, () => {
      if (recall("game") === game.id) remember("game", null);
      if (collection.currentId === game.id) redirect(homeUrl());
      else byId("games-title").focus();
    });
  }

  filter.append(...Object.values(puzzles).map(({ name, title }) => new Option(title, name)));
  filter.onchange = () => collection.show(FILTERS[filter.value] ?? puzzleFilter(filter.value));
  byId("more-games").onclick = () => collection.loadMore();
  byId("retry-games").onclick = () => collection.failure.retry();
  collection.show(FILTERS.all);
  return collection;
}
