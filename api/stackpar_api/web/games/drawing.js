// Draws the list of the player's own games.

import { dayOf } from "../challenges/state.js";
import { problemText } from "../http/words.js";
import { gameUrl } from "../page/addresses.js";
import { byId, make, makeButton, setText, update } from "../page/dom.js";
import { makeThumbnail, makeTime } from "../page/elements.js";
import { movesText, numberText } from "../page/words.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { bestText, parLabel } from "./words.js";

/** @import { Game, Puzzles } from "../schemas.d.ts" */
/** @import { GameList } from "./list.js" */

const FAILED = { load: "Your games could not be loaded.", delete: "The game may not have been deleted." };

/** @param {GameList} gameList @param {{ puzzles: Puzzles, onDelete: (game: Game, name: string) => void }} options */
export function drawGameList(gameList, { puzzles, onDelete }) {
  const { games, currentId, failure, hasMore, isLoading } = gameList;
  /** @param {Game} game */
  const row = (game) => {
    const [title, subtitle] = [puzzles[game.puzzle].title, PUZZLE_UIS[game.puzzle].subtitle(game)];
    const facts = make(
      "div",
      {},
      make("strong", {}, title, game.challenge && make("small", {}, dayOf(game.challenge) ? " daily" : " challenge")),
      make("span", { class: "faint" }, `${subtitle} · `, makeTime(game.created_at)),
      make("span", { class: `faint ${game.status}` }, progressOf(game)),
      makeEarlierWin(game),
    );
    const isCurrent = game.id === currentId;
    const picture = makeThumbnail(PUZZLE_UIS[game.puzzle].makeThumbnail(game));
    const link = make("a", { href: gameUrl(game.id), "aria-current": isCurrent ? "true" : null }, picture, facts);
    const name = `${title}, ${subtitle}`;
    const attributes = { class: "delete", title: "Delete", "aria-label": `Delete ${name}` };
    return make("li", { class: isCurrent ? "current" : null }, link, makeButton(attributes, () => onDelete(game, name), "×"));
  };
  byId("games").replaceChildren(...games.map(row));
  update(byId("games"), { "aria-busy": isLoading });
  byId("no-games").hidden = games.length > 0 || isLoading || failure !== null;
  setText("games-error", failure ? `${FAILED[failure.kind]} ${problemText(failure.problem)}` : "");
  byId("retry-games").hidden = !failure;
  byId("more-games").hidden = !hasMore || failure !== null;
}

/** Whether the win on the board is all that there is to say of the game's wins. @param {Game} game */
const showsOnlyBest = ({ status, move_count, best, best_unaided }) => status === "solved" && move_count === best && [best, null].includes(best_unaided);

/** @param {Game} game */
function makeEarlierWin(game) {
  if (game.best === null || showsOnlyBest(game)) return null;
  return make("span", { class: "faint solved" }, `✓ ${game.status === "solved" ? "Your best is" : "Won before in"} ${bestText(game)}`);
}

/** @param {Game} game */
function progressOf(game) {
  const { status, move_count, par } = game;
  const solved = `✓ Solved in ${showsOnlyBest(game) ? bestText(game) : numberText(move_count)}`;
  return `${{ playing: movesText(move_count), solved, quit: "Quit" }[status]} · ${parLabel(par).toLowerCase()} ${numberText(par.length)}`;
}
