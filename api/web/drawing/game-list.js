// Draws the list of the player's own games.

import { gameUrl } from "../addresses.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { dayOf } from "../state/daily.js";
import { problemText } from "../words/problems.js";
import { parLabel } from "../words/score.js";
import { movesText, numberText } from "../words/text.js";
import { byId, make, makeButton, setText } from "./dom.js";
import { makeTime } from "./elements.js";

/** @import { Game, Puzzles } from "../schemas.d.ts" */
/** @import { GameList } from "../state/game-list.js" */

const FAILED = { load: "Your games could not be loaded.", delete: "The game may not have been deleted." };

/** @param {GameList} gameList @param {{ puzzles: Puzzles, onDelete: (game: Game, name: string) => void }} options */
export function drawGameList(gameList, { puzzles, onDelete }) {
  const { games, currentId, failure, hasMore, isLoading } = gameList;
  /** @param {Game} game */
  const row = (game) => {
    const [title, subtitle] = [puzzles[game.puzzle].title, PUZZLE_UIS[game.puzzle].subtitle(game)];
    const link = make(
      "a",
      { href: gameUrl(game.id), "aria-current": game.id === currentId ? "true" : null },
      make("strong", {}, title, game.challenge && make("small", {}, dayOf(game.challenge) ? " daily" : " challenge")),
      make("span", { class: "faint" }, `${subtitle} · `, makeTime(game.created_at)),
      make("span", { class: `faint ${game.status}` }, progressOf(game)),
      makeEarlierWin(game),
    );
    const name = `${title}, ${subtitle}`;
    const attributes = { class: "delete", title: "Delete", "aria-label": `Delete ${name}` };
    return make("li", {}, link, makeButton(attributes, () => onDelete(game, name), "×"));
  };
  byId("games").replaceChildren(...games.map(row));
  byId("games").ariaBusy = String(isLoading);
  byId("no-games").hidden = games.length > 0 || isLoading || failure !== null;
  setText("games-error", failure ? `${FAILED[failure.kind]} ${problemText(failure.problem)}` : "");
  byId("retry-games").hidden = !failure;
  byId("more-games").hidden = !hasMore || failure !== null;
}

/** The best win, if a reset has cleared it from the board. @param {Game} game */
function makeEarlierWin({ best, status, move_count }) {
  if (best === null || (status === "solved" && best >= move_count)) return null;
  return make("span", { class: "faint solved" }, `✓ Won before in ${numberText(best)}`);
}

/** @param {Game} game */
function progressOf({ status, move_count, par }) {
  const progress = { playing: movesText(move_count), solved: `✓ Solved in ${numberText(move_count)}`, quit: "Quit" };
  return `${progress[status]} · ${parLabel(par).toLowerCase()} ${numberText(par.length)}`;
}
