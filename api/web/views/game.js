// The view of one's own game: joins a table to the screen and to the player's input.

import { challengeUrl, go } from "../addresses.js";
import { askToConfirm } from "../drawing/dialogs.js";
import { byId, prefersCalm } from "../drawing/dom.js";
import { turnToTheBoard } from "../drawing/panel.js";
import { Screen } from "../drawing/screen.js";
import { listenToButtons } from "../input/clicks.js";
import { listenToKeys } from "../input/keys.js";
import { listenToTyping } from "../input/typing.js";
import { remember } from "../memory.js";
import { readChallenge } from "../network/challenges.js";
import { asProblem } from "../network/http.js";
import { gameAfter } from "../state/dealing.js";
import { Guide } from "../state/guide.js";
import { readStanding } from "../state/replica.js";
import { Table } from "../state/table.js";
import { movesText } from "../words/text.js";
import { offerReview } from "./review.js";
import { offerSharing } from "./sharing.js";
import { startGame } from "./starting.js";
import { remediesFor } from "./trouble.js";

/** Fewer moves than this are quicker to play again than to be asked about. */
const LONG_ATTEMPT = 10;
const RECONNECT_PACE = 5000;

export async function showGame({ id }, { puzzles, collection, signal }) {
  const standing = await readStanding(id);
  if (signal.aborted) return;
  const table = new Table(standing, { onChange: draw, glides: () => !prefersCalm() });
  const guide = new Guide(table.game, onGuidance);
  const onIntent = (intent) => table.follow(intent);
  const screen = new Screen(puzzles[table.game.puzzle], table.game, { onIntent, offersFor });

  function draw() {
    guide.follow(table.game);
    screen.draw(table, guide);
    collection.setCurrent(table.game);
  }

  function onGuidance(game) {
    if (game) table.noteHelp(game);
    draw();
  }

  function switchGuide() {
    guide.turn(byId("guided").checked);
    draw();
  }

  function offersFor({ kind, problem }) {
    if (kind === "failed") return remediesFor(problem);
    return kind === "hint" ? { "Play it": () => playHint(table) } : {};
  }

  signal.addEventListener("abort", () => {
    table.close();
    guide.forget();
  });
  byId("guided").addEventListener("change", switchGuide, { signal });
  listenToButtons(actionsOn(table, signal), signal);
  listenToKeys(screen.board, onIntent, signal);
  listenToTyping(table, signal);
  keepInTouch(table, signal);
  remember("game", id);
  draw();
  turnToTheBoard();
  if (table.game.challenge) await nameTheChallenge(table.game, screen, signal);
}

/** The game can be played without this, and has a plain link to its challenge meanwhile. */
async function nameTheChallenge(game, screen, signal) {
  try {
    const challenge = await readChallenge(game.challenge.id, { background: true });
    if (!signal.aborted) screen.showChallenge(game, challenge);
  } catch (error) {
    asProblem(error);
  }
}

function actionsOn(table, signal) {
  const next = () => startGame(() => gameAfter(table.game));
  const review = () => offerReview(table.game);
  return {
    undo: () => table.undo(),
    redo: () => table.redo(),
    reset: () => table.reset(confirmReset),
    hint: () => table.hint(),
    watch: () => table.watch(),
    share: () => offerSharing(table.game, signal),
    review,
    "win-review": review,
    next,
    "win-next": () => (table.game.challenge ? go(challengeUrl(table.game.challenge.id)) : next()),
  };
}

function keepInTouch(table, signal) {
  for (const type of ["focus", "online"]) addEventListener(type, () => table.catchUp(), { signal });
  const timer = setInterval(() => table.isOutOfTouch && table.catchUp(), RECONNECT_PACE);
  signal.addEventListener("abort", () => clearInterval(timer));
}

function playHint(table) {
  byId("hint").focus();
  table.playHint();
}

async function confirmReset({ status, move_count }) {
  if (status !== "playing" || move_count < LONG_ATTEMPT) return true;
  const detail = `Your ${movesText(move_count)} will be cleared, and Undo cannot bring them back.`;
  return askToConfirm({ question: "Go back to the start?", detail, yes: "Reset" });
}
