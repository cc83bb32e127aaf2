// The play panel: shows a game, and decides nothing.

import { byId, make, movesText, pause, prefersCalm, update } from "./dom.js";
import { LOOKS } from "./puzzles/index.js";

export class Screen {
  #puzzles;
  #onIntent;
  #gameId;
  board;

  constructor(puzzles, onIntent) {
    this.#puzzles = puzzles;
    this.#onIntent = onIntent;
  }

  show(game, { canRedo }) {
    if (game.id !== this.#gameId) this.#setUp(game);
    this.showBoard(game, game.board, game.move_count);
    byId("par").textContent = game.par.length.toLocaleString("en");
    byId("par-label").textContent = game.par.optimal ? "Par" : "Best known";
    byId("subtitle").textContent = LOOKS[game.puzzle].subtitle(game) + (game.best ? ` · your best ${game.best}` : "");
    byId("win").hidden = game.status !== "solved";
    if (game.status === "solved") this.#describeWin(game);
    const playing = game.status === "playing";
    const usable = { undo: playing && game.move_count > 0, redo: playing && canRedo, hint: playing, "typed-play": playing };
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    for (const [id, isUsable] of Object.entries(usable)) byId(id).ariaDisabled = String(!isUsable);
  }

  showBoard(game, board, moveCount) {
    this.board.show(game, board);
    byId("moves").textContent = moveCount.toLocaleString("en");
    update(byId("meter"), { "--spent": moveCount / game.par.length });
    byId("meter").classList.toggle("over", moveCount > game.par.length);
  }

  /** Steps through the boards on the way to a turn's end, faster when there are many. */
  async showPassage(game, boards) {
    if (prefersCalm()) return;
    for (const [index, board] of boards.slice(0, -1).entries()) {
      this.showBoard(game, board, game.move_count + index + 1);
      await pause(Math.min(170, 3000 / boards.length));
    }
  }

  say(text, tone = "plain") {
    update(byId("message"), { "data-tone": tone });
    byId("message").textContent = text;
    byId("play-hint").hidden = true;
  }

  refuse(detail) {
    this.say(detail, "bad");
    byId("stage").classList.add("refused");
    setTimeout(() => byId("stage").classList.remove("refused"), 300);
  }

  showHint(game, { move, moves_left, optimal }) {
    const toGo = `${optimal ? "" : "At most "}${movesText(moves_left)} to go.`;
    this.say(`Hint: ${LOOKS[game.puzzle].describeMove(move)} (${move}). ${toGo}`, "hint");
    this.board.showHint(move);
    byId("play-hint").hidden = false;
  }

  celebrate() {
    this.say(`${byId("win-title").textContent} ${byId("win-detail").textContent}`, "win");
    byId("win-next").focus();
    if (!prefersCalm()) throwConfetti(byId("play"));
  }

  #setUp(game) {
    const [look, puzzle] = [LOOKS[game.puzzle], this.#puzzles[game.puzzle]];
    this.#gameId = game.id;
    this.board = new look.Board(game, this.#onIntent);
    byId("stage").replaceChildren(this.board.element);
    byId("title").textContent = puzzle.title;
    byId("typed-moves").placeholder = look.example;
    byId("next").textContent = byId("win-next").textContent = look.nextLabel;
    const help = [...puzzle.rules, `Typed moves: ${puzzle.notation}`, `${look.keys} U undoes, Y redoes and H hints.`];
    byId("rules").replaceChildren(...help.map((line) => make("li", {}, line)));
  }

  #describeWin({ move_count, par, assisted }) {
    const over = move_count - par.length;
    const stars = over <= 0 ? 3 : over <= par.length / 2 ? 2 : 1;
    byId("stars").textContent = "★".repeat(stars).padEnd(3, "☆");
    byId("stars").ariaLabel = `${stars} of 3 stars`;
    byId("win-title").textContent = over <= 0 ? "Congratulations, that’s par!" : "Congratulations!";
    const verdict = over > 0 ? `${over} over par.` : par.optimal ? "Nobody can do better." : "Nothing shorter is known.";
    byId("win-detail").textContent = `Solved in ${movesText(move_count)}${assisted ? ", with help" : ""}. ${verdict}`;
  }
}

function throwConfetti(panel) {
  for (let index = 0; index < 70; index++) {
    const scrap = make("i", { class: "confetti", "data-colour": index % 5 });
    const [x, rise] = [(Math.random() - 0.5) * panel.clientWidth, 40 + Math.random() * 220];
    const flight = [
      { translate: "0 0", easing: "ease-out" },
      { translate: `${x * 0.7}px ${-rise}px`, opacity: 1, offset: 0.35, easing: "ease-in" },
      { translate: `${x}px 260px`, rotate: `${x * 3}deg`, opacity: 0 },
    ];
    panel.append(scrap);
    scrap.animate(flight, 1400 + Math.random() * 900).onfinish = () => scrap.remove();
  }
}
