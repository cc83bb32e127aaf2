// The panel during a game: draws its state, and decides nothing.

import { describeEntry, entryTitle } from "../challenges/words.js";
import { bestText, parExplanation } from "../games/words.js";
import { problemText } from "../http/words.js";
import { challengeUrl } from "../page/addresses.js";
import { byId, inputById, make, prefersReducedMotion, setEnabled, setText, update } from "../page/dom.js";
import { drawScore, enterMode, say, showBusy } from "../page/panel.js";
import { numberText } from "../page/words.js";
import { FORGETTING } from "../players/words.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { makeMark, VERDICTS } from "../puzzles/marks.js";
import { WinPanel } from "./win.js";
import { describeEvent } from "./words.js";

/** @import { Entry } from "../challenges/entry.js" */
/** @import { Tutorial, TutorialStep } from "../games/tutorial.js" */
/** @import { Buttons } from "../page/panel.js" */
/** @import { Verdict } from "../puzzles/marks.js" */
/** @import { OnIntent } from "../puzzles/ui.d.ts" */
/** @import { Game, PuzzleInfo } from "../schemas.d.ts" */
/** @import { MoveColours } from "./colours.js" */
/** @import { GameEvent, GameState } from "./state.js" */
/** @import { waysOn } from "./view.js" */

export class GameScreen {
  board;
  #ui;
  #buttonsFor;
  #win = new WinPanel();
  /**
   * What is on the screen, so that a piece in the hand or a message stays until there is a reason.
   * @type {Partial<Pick<GameState, "game" | "frame"> & { event: GameEvent, step: TutorialStep | null }>}
   */
  #drawn = {};

  /**
   * `buttonsFor` gives the buttons that go with an event.
   * @param {PuzzleInfo} puzzle
   * @param {Game} game
   * @param {{ onIntent: OnIntent, buttonsFor: (event: GameEvent) => Buttons }} options
   */
  constructor(puzzle, game, { onIntent, buttonsFor }) {
    const ui = (this.#ui = PUZZLE_UIS[game.puzzle]);
    this.#buttonsFor = buttonsFor;
    this.board = ui.makeBoard(game, onIntent);
    enterMode("game", `${puzzle.title}, ${ui.subtitle(game)}`);
    byId("board").replaceChildren(this.board.element);
    setText("title", puzzle.title);
    setText("way-back-reason", FORGETTING);
    inputById("typed-moves").placeholder = ui.example;
    const help = [
      ...puzzle.rules,
      ui.gestures,
      `Typed moves: ${puzzle.notation} A turn holds up to ${numberText(puzzle.limits.default_max_moves)}, and wins if it ends on the goal.`,
      `${ui.keys} U undoes, Y redoes and H hints.`,
      "After a hint, a watched solution, a review or coloured moves, later wins of that game count as “with help”.",
    ];
    byId("rules").replaceChildren(...help.map((line) => make("li", {}, line)));
  }

  /**
   * @param {GameState} state
   * @param {{ colours: MoveColours, entry: Entry | null, tutorial: Tutorial, ways: ReturnType<typeof waysOn>, offersWayBack: boolean }} beside
   */
  draw(state, { colours, entry, tutorial, ways, offersWayBack }) {
    const { game, frame, lastEvent: event } = state;
    const drawn = this.#drawn;
    const step = frame ? null : tutorial.stepOn(game);
    this.#drawn = { game, frame, event, step };
    const hasFailed = event !== drawn.event && event.kind === "failed";
    if (game !== drawn.game || frame !== drawn.frame || hasFailed) this.board.show(game, frame?.board ?? game.board);
    this.board.showMarks(frame ? [] : colours.marks);
    if (step !== drawn.step) this.board.pointAt?.(step?.move ?? null);
    byId("undo").classList.toggle("pointed", step !== null && step.move === null);
    drawMoveColours(colours, game);
    this.#drawScore(state);
    drawTools(state);
    drawEntry(entry, game);
    for (const id of ["next", "win-next"]) setText(id, ways.next.label);
    byId("win-results").hidden = !ways.results;
    byId("way-back").hidden = !offersWayBack;
    if (event !== drawn.event || step !== drawn.step) this.#drawEvent(state, step);
    this.#win.draw(state, entry);
  }

  /** @param {GameState} state */
  #drawScore({ game, frame, firstPar }) {
    const { par, best } = game;
    drawScore(frame?.moveCount ?? game.move_count, par);
    setText("subtitle", this.#ui.subtitle(game) + (best ? ` · your best ${bestText(game)}` : ""));
    setText("par-meaning", parExplanation(par, firstPar));
    byId("par-meaning").classList.toggle("may-change", !firstPar.optimal);
    byId("par-meaning").classList.toggle("changed", par.length !== firstPar.length || par.optimal !== firstPar.optimal);
  }

  /** @param {GameState} state @param {TutorialStep | null} step */
  #drawEvent(state, step) {
    const [{ lastEvent: event }, message] = [state, describeEvent(state)];
    const isRoutine = message.tone === "plain" && ["opened", "turn", "undone", "shown"].includes(event.kind);
    say(step && isRoutine ? { text: step.text, tone: "note" } : message, this.#buttonsFor(event));
    if (event.kind === "hint") this.board.showHint(event.hint.move);
    if (event.kind === "turn" && event.turn.rejected && !prefersReducedMotion()) {
      this.board.element.animate({ transform: ["none", "translateX(-4px)", "translateX(4px)", "none"] }, 250);
    }
  }
}

/** @param {GameState} state */
function drawTools({ game, canUndo, canRedo, isPlaying, isBusy }) {
  setEnabled({ undo: canUndo, redo: canRedo, hint: isPlaying, review: game.move_count > 0 || game.attempt > 1, "typed-play": isPlaying });
  showBusy(isBusy);
}

/** @param {MoveColours} colours @param {Game} game */
function drawMoveColours({ isOn, marks, problem }, game) {
  /** @param {Verdict} verdict */
  const group = (verdict) => {
    const moves = marks.filter((mark) => mark.verdict === verdict).map(({ move }) => move);
    if (moves.length === 0) return [];
    const title = moves.map(PUZZLE_UIS[game.puzzle].describeMove).join(", ");
    return make("span", { title }, makeMark(verdict), ` ${VERDICTS[verdict].name}: ${moves.join(", ")} `);
  };
  const instead = problem ? `The moves could not be coloured. ${problemText(problem)}` : marks.length === 0 && "Colouring the moves…";
  update(byId("colour-moves"), { "aria-checked": isOn });
  byId("colouring").hidden = !isOn || game.status !== "playing";
  byId("retry-colours").hidden = !problem;
  const verdicts = /** @type {Verdict[]} */ (Object.keys(VERDICTS));
  const list = make("p", {}, isOn && instead, ...verdicts.flatMap(group));
  // A screen reader would read the same list out again.
  if (list.textContent !== byId("verdicts").textContent) byId("verdicts").replaceChildren(...list.childNodes);
}

/** @param {Entry | null} entry @param {Game} game */
function drawEntry(entry, game) {
  byId("challenge-link").hidden = byId("entry-status").hidden = !entry;
  if (!entry) return;
  const { text, tone = "plain" } = describeEntry(entry, game);
  update(byId("challenge-link"), { href: entry.status === "deleted" ? null : challengeUrl(entry.id) });
  setText("challenge-link", entryTitle(entry));
  update(byId("entry-status"), { "data-tone": tone });
  setText("entry-status", text);
}
