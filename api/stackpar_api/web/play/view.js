// The view of one's own game: joins its state to the screen and to the player's input.

import { Entry } from "../challenges/entry.js";
import { joinItem } from "../challenges/network.js";
import { entryHelpWarning } from "../challenges/words.js";
import { gameAfter } from "../games/starting.js";
import { Tutorial } from "../games/tutorial.js";
import { startGame } from "../games/views.js";
import { challengeUrl, go } from "../page/addresses.js";
import { askToConfirm } from "../page/dialogs.js";
import { byId, prefersReducedMotion } from "../page/dom.js";
import { actionsUntil, recoveryButtons } from "../page/failures.js";
import { listenToButtons } from "../page/input.js";
import { focusBoard } from "../page/panel.js";
import { store } from "../page/storage.js";
import { keepLooking } from "../page/time.js";
import { hasWayBack, showWayBack } from "../players/dialogs.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { offerReview } from "../reviews/view.js";
import { shareGame } from "../sharing/views.js";
import { MoveColours } from "./colours.js";
import { GameScreen } from "./drawing.js";
import { listenToKeys, listenToTyping } from "./input.js";
import { redoable } from "./memory.js";
import { GameState } from "./state.js";
import { readGameAndWin } from "./synced-game.js";
import { helpWarning, resetWarning } from "./words.js";

/** @import { ViewContext } from "../main.js" */
/** @import { ViewParams } from "../page/addresses.js" */
/** @import { Buttons } from "../page/panel.js" */
/** @import { OnIntent } from "../puzzles/ui.d.ts" */
/** @import { Game } from "../schemas.d.ts" */
/** @import { GameEvent } from "./state.js" */

/** Fewer moves than this are quicker to play again than to be asked about. */
const LONG_ATTEMPT = 10;

/** @param {ViewParams["game"]} params @param {ViewContext} context */
export async function showGame({ id }, { puzzles, gameList, signal }) {
  const loaded = await readGameAndWin(id);
  if (signal.aborted) return;
  const state = new GameState(loaded, { onChange: draw, animates: () => !prefersReducedMotion() });
  const colours = new MoveColours(state.game, onColours);
  const entry = Entry.of(state.game, draw);
  const tutorial = new Tutorial(id);
  const withHelp = askingBeforeHelp(entry, state);
  /** @type {OnIntent} */
  const onIntent = (intent) => state.playIntent(intent);
  const screen = new GameScreen(puzzles[state.game.puzzle], state.game, { onIntent, buttonsFor });

  function draw() {
    if (signal.aborted) return;
    if (state.isDeleted) return gameList.drop(id);
    tutorial.follow(state.game);
    colours.follow(state.game);
    entry?.follow(state.win);
    screen.draw(state, { colours, entry, tutorial, ways: waysOn(state.game, entry), offersWayBack: Boolean(entry) && !hasWayBack() });
    gameList.setCurrent(state.game);
  }

  /** @param {Game} [game] */
  function onColours(game) {
    if (game) state.noteHelp(game);
    draw();
  }

  async function switchColours() {
    if (colours.isOn) colours.turn(false);
    else await withHelp("Colour the moves", () => colours.turn(true));
    draw();
  }

  /** @param {GameEvent} event @returns {Buttons} */
  function buttonsFor(event) {
    if (event.kind === "failed") return recoveryButtons(event.problem);
    if (event.kind === "hint") return { "Play it": () => playHint(state) };
    if (event.kind === "showing") return { "Stop watching": () => state.toggleSolution() };
    if (event.kind === "solutionLost") return { "Watch it": () => state.toggleSolution() };
    return tutorial.isOn ? { Skip: skipTutorial } : {};
  }

  function skipTutorial() {
    tutorial.end();
    draw();
  }

  signal.addEventListener("abort", () => {
    state.close();
    colours.forget();
  });
  store("game", id);
  draw();
  focusBoard();
  if (state.isInDoubt) state.catchUp();
  const review = offerReview(state, withHelp, signal);
  const next = () => waysOn(state.game, entry).next.take();
  const actions = {
    undo: () => state.undo(),
    redo: () => state.redo(),
    reset: () => state.reset(confirmReset),
    hint: () => (state.isPlaying ? withHelp("Show a hint", () => state.hint()) : state.hint()),
    watch: () => withHelp("Watch it", () => state.toggleSolution()),
    share: () => shareGame(state.game, signal),
    review,
    "win-review": review,
    next,
    "win-next": next,
    "win-results": () => waysOn(state.game, entry).results?.take(),
    "colour-moves": switchColours,
    "retry-colours": () => {
      colours.forget();
      draw();
    },
    "get-way-back": actionsUntil(signal)("No link was made.", () => showWayBack().then(draw)),
  };
  listenToButtons(actions, signal);
  listenToKeys(screen.board, onIntent, signal);
  listenToTyping(state, signal);
  keepLooking((hasReturned) => (hasReturned || state.isInDoubt ? state.catchUp() : undefined), signal);
  if (entry) keepLooking(() => entry.refresh(), signal);
}

/** @param {GameState} state */
function playHint(state) {
  byId("hint").focus();
  state.playHint();
}

/** @typedef {{ label: string, take: () => void }} WayOn */

/**
 * Where the buttons lead that end a game. `results` is there only beside a `next` that does not lead to them.
 * @param {Game} game @param {Entry | null} entry @returns {{ next: WayOn, results?: WayOn }}
 */
export function waysOn(game, entry) {
  if (!entry || entry.status === "deleted") {
    return { next: { label: entry ? "New game" : PUZZLE_UIS[game.puzzle].nextLabel, take: () => startGame(() => gameAfter(game)) } };
  }
  const results = { label: "See the results", take: () => go(challengeUrl(entry.id)) };
  const { nextItem } = entry;
  if (entry.status === "practice") return { ...waysOn(game, null), results };
  if (!nextItem) return { next: results };
  return { next: { label: "Next puzzle", take: () => startGame(() => joinItem(entry, nextItem)) }, results };
}

/** @param {Game} game */
async function confirmReset(game) {
  const [undone, isWon] = [redoable(game).length, game.status === "solved"];
  if (!isWon && (game.status === "quit" || (game.move_count < LONG_ATTEMPT && undone === 0))) return true;
  return askToConfirm({ question: "Go back to the start?", detail: resetWarning(game, undone), yes: "Reset", isHarmful: !isWon });
}

/**
 * Runs `help` if the player agrees to it, with a button that says `yes`.
 * @typedef {(yes: string, help: () => unknown) => Promise<void>} WithHelp
 */

/** It asks until the game has had help. @param {Entry | null} entry @param {GameState} state @returns {WithHelp} */
function askingBeforeHelp(entry, state) {
  return async (yes, help) => {
    const { game } = state;
    if (!game.assisted) {
      const detail = entry?.mindsHelp(game) ? entryHelpWarning(entry, game) : helpWarning(game);
      if (!(await askToConfirm({ question: "This counts as help", detail, yes, isHarmful: false }))) return;
    }
    await help();
  };
}
