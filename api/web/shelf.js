// The list of the player's own games.

import { get } from "./api.js";
import { byId, make, movesText } from "./dom.js";
import { LOOKS } from "./puzzles/index.js";

const PAGE_SIZE = 6;

export class Shelf {
  #puzzles;
  #games = new Map();
  #cursor;
  #currentId;

  constructor(puzzles) {
    this.#puzzles = puzzles;
  }

  async loadMore() {
    const page = await get(`games?limit=${PAGE_SIZE}${this.#cursor ? `&cursor=${this.#cursor}` : ""}`);
    for (const game of page.items) this.#games.set(game.id, game);
    this.#cursor = page.next_cursor;
    byId("more-games").hidden = !this.#cursor;
    this.#draw();
  }

  showCurrent(game) {
    this.#games.set(game.id, game);
    this.#currentId = game.id;
    this.#draw();
  }

  #draw() {
    const newestFirst = [...this.#games.values()].sort((a, b) => new Date(b.created_at) - new Date(a.created_at));
    byId("games").replaceChildren(...newestFirst.map((game) => make("li", {}, this.#link(game))));
  }

  #link(game) {
    const progress = { playing: movesText(game.move_count), solved: `Solved in ${game.move_count}`, quit: "Quit" };
    return make(
      "a",
      { href: `#${game.id}`, "aria-current": game.id === this.#currentId ? "true" : null },
      make("strong", {}, this.#puzzles[game.puzzle].title),
      make("span", { class: "faint" }, LOOKS[game.puzzle].subtitle(game)),
      make("span", { class: `faint ${game.status}` }, `${progress[game.status]} · par ${game.par.length.toLocaleString("en")}`),
    );
  }
}
