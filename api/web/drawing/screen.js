// The play panel during a game: draws a table, and decides nothing.

import { challengeUrl } from "../addresses.js";
import { LOOKS } from "../puzzles/index.js";
import { belongingText } from "../words/challenges.js";
import { describeNews } from "../words/news.js";
import { describeWin, parExplanation } from "../words/score.js";
import { numberText } from "../words/text.js";
import { throwConfetti } from "./confetti.js";
import { byId, make, prefersCalm, setText, setUsable } from "./dom.js";
import { drawGuide } from "./guide.js";
import { say } from "./notice.js";
import { drawScore, enterMode, showBusy } from "./panel.js";

export class Screen {
  board;
  #look;
  #offersFor;
  /** What is on the screen, so that a piece in the hand or a message stays until there is a reason. */
  #drawn = {};

  /** `offersFor` gives the buttons that go with a piece of news. */
  constructor(puzzle, game, { onIntent, offersFor }) {
    const look = (this.#look = LOOKS[game.puzzle]);
    this.#offersFor = offersFor;
    this.board = new look.Board(game, onIntent);
    enterMode("game", `${puzzle.title}, ${look.subtitle(game)}`);
    byId("stage").replaceChildren(this.board.element);
    setText("title", puzzle.title);
    setText("next", look.nextLabel);
    setText("win-next", game.challenge ? "See the results" : look.nextLabel);
    this.showChallenge(game);
    byId("typed-moves").placeholder = look.example;
    const help = [
      ...puzzle.rules,
      look.gestures,
      `Typed moves: ${puzzle.notation} A turn holds up to ${numberText(puzzle.limits.default_max_moves)}, and wins if it ends on the goal.`,
      `${look.keys} U undoes, Y redoes and H hints.`,
      "After a hint, a watched solution, a review or coloured moves, later wins of that game count as “with help”.",
    ];
    byId("rules").replaceChildren(...help.map((line) => make("li", {}, line)));
  }

  draw(table, guide) {
    const { game, frame, news, win } = table;
    const drawn = this.#drawn;
    this.#drawn = { game, frame, news, win };
    const hasFailed = news !== drawn.news && news.kind === "failed";
    if (game !== drawn.game || frame !== drawn.frame || hasFailed) this.board.show(game, frame?.board ?? game.board);
    this.board.showMarks(frame ? [] : guide.marks);
    drawGuide(guide, game);
    this.#drawScore(table);
    drawTools(table);
    drawWin(table);
    if (news !== drawn.news) this.#drawNews(table);
    if (win !== drawn.win && win?.isNew) celebrate();
  }

  /** Links to the game's challenge if it has one, by name once that is known. */
  showChallenge(game, challenge) {
    byId("belonging").hidden = !game.challenge;
    if (!game.challenge) return;
    byId("belonging").href = challengeUrl(game.challenge.id);
    setText("belonging", challenge ? belongingText(challenge, game.challenge.item) : "Challenge");
  }

  #drawScore({ game, frame, firstPar }) {
    const { par, best } = game;
    drawScore(frame?.moveCount ?? game.move_count, par);
    setText("subtitle", this.#look.subtitle(game) + (best ? ` · your best ${numberText(best)}` : ""));
    setText("par-meaning", parExplanation(par, firstPar));
    byId("par-meaning").classList.toggle("changed", par.length !== firstPar.length || par.optimal !== firstPar.optimal);
  }

  #drawNews(table) {
    const { news } = table;
    say(describeNews(table), this.#offersFor(news));
    if (news.kind === "hint") this.board.showHint(news.hint.move);
    if (news.turn?.rejected && !prefersCalm()) {
      this.board.element.animate({ translate: ["0", "-4px", "4px", "0"] }, 250);
    }
  }
}

function drawTools({ game, canUndo, canRedo, isPlaying, isShowing, isBusy }) {
  setUsable({ undo: canUndo, redo: canRedo, hint: isPlaying, review: game.move_count > 0, "typed-play": isPlaying });
  setText("watch", isShowing ? "Stop watching" : "Watch solution");
  showBusy(isBusy);
}

function drawWin({ game, win, frame }) {
  byId("win").hidden = !win || frame !== null;
  if (!win) return;
  const { stars, title, detail, scale } = describeWin(game, win);
  setText("stars", "★".repeat(stars).padEnd(3, "☆"));
  byId("stars").ariaLabel = `${stars} of 3 stars`;
  setText("win-title", title);
  setText("win-detail", detail);
  byId("win-scale").replaceChildren(...scale.map((step) => make("li", {}, step)));
}

function celebrate() {
  byId("win-next").focus();
  if (!prefersCalm()) throwConfetti(byId("play"));
}
