// The view of one's own game: joins its state to the screen and to the player's input.

import { askToConfirm } from "../drawing/dialogs.js";
import { byId, inputById, prefersReducedMotion } from "../drawing/dom.js";
import { GameScreen } from "../drawing/game.js";
import { focusBoard, scrollPastHeader } from "../drawing/panel.js";
import { listenToButtons } from "../input/clicks.js";
import { listenToKeys } from "../input/keys.js";
import { listenToTyping } from "../input/typing.js";
import { Entry } from "../state/entry.js";
import { GameState } from "../state/game.js";
import { MoveColours } from "../state/move-colours.js";
import { redoable } from "../state/redo.js";
import { readGameAndWin } from "../state/synced-game.js";
import { store } from "../storage.js";
import { resetWarning } from "../words/turns.js";
import { actionsUntil } from "./actions.js";
import { askingBeforeHelp, waysOn } from "./game-entry.js";
import { keepLooking } from "./polling.js";
import { recoveryButtons } from "./problems.js";
import { offerReview } from "./review.js";
import { shareGame } from "./sharing.js";
import { hasWayBack, showWayBack } from "./way-back.js";

/** @import { ViewParams } from "../addresses.js" */
/** @import { Buttons } from "../drawing/message.js" */
/** @import { ViewContext } from "../main.js" */
/** @import { OnIntent } from "../puzzles/ui.d.ts" */
/** @import { Game } from "../schemas.d.ts" */
/** @import { GameEvent } from "../state/game.js" */

/** Fewer moves than this are quicker to play again than to be asked about. */
const LONG_ATTEMPT = 10;

/** @param {ViewParams["game"]} params @param {ViewContext} context */
export async function showGame({ id }, { puzzles, gameList, signal }) {
  const loaded = await readGameAndWin(id);
  if (signal.aborted) return;
  const state = new GameState(loaded, { onChange: draw, animates: () => !prefersReducedMotion() });
  const colours = new MoveColours(state.game, onColours);
  const entry = Entry.of(state.game, draw);
  const withHelp = askingBeforeHelp(entry, () => state.game);
  /** @type {OnIntent} */
  const onIntent = (intent) => state.playIntent(intent);
  const screen = new GameScreen(puzzles[state.game.puzzle], state.game, { onIntent, buttonsFor });

  function draw() {
    if (signal.aborted) return;
    colours.follow(state.game);
    entry?.follow(state.win);
    screen.draw(state, { colours, entry, ways: waysOn(state.game, entry), offersWayBack: Boolean(entry) && !hasWayBack() });
    gameList.setCurrent(state.game);
  }

  /** @param {Game} [game] */
  function onColours(game) {
    if (game) state.noteHelp(game);
    draw();
  }

  async function switchColours() {
    if (inputById("colour-moves").checked) await withHelp("Colour the moves", () => colours.turn(true));
    else colours.turn(false);
    draw();
  }

  /** @param {GameEvent} event @returns {Buttons} */
  function buttonsFor(event) {
    if (event.kind === "failed") return recoveryButtons(event.problem);
    return event.kind === "hint" ? { "Play it": () => playHint(state) } : {};
  }

  signal.addEventListener("abort", () => {
    state.close();
    colours.forget();
  });
  store("game", id);
  draw();
  focusBoard();
  if (entry) scrollPastHeader();
  const review = offerReview(state, signal);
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
    "retry-colours": () => {
      colours.forget();
      draw();
    },
    "get-way-back": actionsUntil(signal)("No link was made.", () => showWayBack().then(draw)),
  };
  listenToButtons(actions, signal);
  byId("colour-moves").addEventListener("change", switchColours, { signal });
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

/** @param {Game} game */
async function confirmReset(game) {
  const undone = redoable(game).length;
  if (game.status !== "playing" || (game.move_count < LONG_ATTEMPT && undone === 0)) return true;
  return askToConfirm({ question: "Go back to the start?", detail: resetWarning(game.move_count, undone), yes: "Reset" });
}
