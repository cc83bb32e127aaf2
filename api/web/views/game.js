// The view of one's own game: joins its state to the screen and to the player's input.

import { challengeUrl, go } from "../addresses.js";
import { askToConfirm } from "../drawing/dialogs.js";
import { byId, inputById, prefersReducedMotion } from "../drawing/dom.js";
import { GameScreen } from "../drawing/game.js";
import { focusBoard } from "../drawing/panel.js";
import { listenToButtons } from "../input/clicks.js";
import { listenToKeys } from "../input/keys.js";
import { listenToTyping } from "../input/typing.js";
import { readChallenge } from "../network/challenges.js";
import { asProblem } from "../network/http.js";
import { GameState } from "../state/game.js";
import { MoveColours } from "../state/move-colours.js";
import { gameAfter } from "../state/starting.js";
import { readGameAndWin } from "../state/synced-game.js";
import { store } from "../storage.js";
import { movesText } from "../words/text.js";
import { recoveryButtons } from "./problems.js";
import { startReview } from "./review.js";
import { shareGame } from "./sharing.js";
import { startGame } from "./starting.js";

/** @import { ViewParams } from "../addresses.js" */
/** @import { Buttons } from "../drawing/message.js" */
/** @import { ViewContext } from "../main.js" */
/** @import { OnIntent } from "../puzzles/ui.d.ts" */
/** @import { Game } from "../schemas.d.ts" */
/** @import { GameEvent } from "../state/game.js" */

/** Fewer moves than this are quicker to play again than to be asked about. */
const LONG_ATTEMPT = 10;
const RECONNECT_INTERVAL = 5000;

/** @param {ViewParams["game"]} params @param {ViewContext} context */
export async function showGame({ id }, { puzzles, gameList, signal }) {
  const loaded = await readGameAndWin(id);
  if (signal.aborted) return;
  const state = new GameState(loaded, { onChange: draw, animates: () => !prefersReducedMotion() });
  const colours = new MoveColours(state.game, onColours);
  /** @type {OnIntent} */
  const onIntent = (intent) => state.playIntent(intent);
  const screen = new GameScreen(puzzles[state.game.puzzle], state.game, { onIntent, buttonsFor });

  function draw() {
    colours.follow(state.game);
    screen.draw(state, colours);
    gameList.setCurrent(state.game);
  }

  /** @param {Game} [game] */
  function onColours(game) {
    if (game) state.noteHelp(game);
    draw();
  }

  function switchColours() {
    colours.turn(inputById("colour-moves").checked);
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
  byId("colour-moves").addEventListener("change", switchColours, { signal });
  listenToButtons(actionsOn(state, signal), signal);
  listenToKeys(screen.board, onIntent, signal);
  listenToTyping(state, signal);
  catchUpOnReturn(state, signal);
  store("game", id);
  draw();
  focusBoard();
  await showChallengeName(state.game, screen, signal);
}

/**
 * The game can be played without this, and has a plain link to its challenge meanwhile.
 * @param {Game} game @param {GameScreen} screen @param {AbortSignal} signal
 */
async function showChallengeName(game, screen, signal) {
  if (!game.challenge) return;
  try {
    const challenge = await readChallenge(game.challenge.id, { background: true });
    if (!signal.aborted) screen.showChallenge(game, challenge);
  } catch (error) {
    asProblem(error);
  }
}

/** @param {GameState} state @param {AbortSignal} signal */
function actionsOn(state, signal) {
  const next = () => startGame(() => gameAfter(state.game));
  const review = () => startReview(state.game);
  return {
    undo: () => state.undo(),
    redo: () => state.redo(),
    reset: () => state.reset(confirmReset),
    hint: () => state.hint(),
    watch: () => state.toggleSolution(),
    share: () => shareGame(state.game, signal),
    review,
    "win-review": review,
    next,
    "win-next": () => (state.game.challenge ? go(challengeUrl(state.game.challenge.id)) : next()),
  };
}

/** @param {GameState} state @param {AbortSignal} signal */
function catchUpOnReturn(state, signal) {
  for (const type of ["focus", "online"]) addEventListener(type, () => state.catchUp(), { signal });
  const timer = setInterval(() => state.isDisconnected && state.catchUp(), RECONNECT_INTERVAL);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** @param {GameState} state */
function playHint(state) {
  byId("hint").focus();
  state.playHint();
}

/** @param {Game} game */
async function confirmReset({ status, move_count }) {
  if (status !== "playing" || move_count < LONG_ATTEMPT) return true;
  const detail = `Your ${movesText(move_count)} will be cleared, and Undo cannot bring them back.`;
  return askToConfirm({ question: "Go back to the start?", detail, yes: "Reset" });
}
