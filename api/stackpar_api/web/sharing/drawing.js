// The dialog that shares a game, and the panel while someone else's is watched.

import { problemText } from "../http/words.js";
import { puzzleUrl, sharedUrl } from "../page/addresses.js";
import { byId, dialogById, inputById, make, makeButton, setEnabled, setText } from "../page/dom.js";
import { makeActions, makeLinkButton, makeLinkField, makeName, makeNote, replaceIfChanged } from "../page/elements.js";
import { isolated } from "../page/names.js";
import { drawScore, enterMode, say, showBusy } from "../page/panel.js";
import { drawStepper, ReadOnlyBoard } from "../page/stepper.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { describeSpectating } from "./words.js";

/** @import { Problem } from "../http/send.js" */
/** @import { Game, Player, PuzzleInfo, Share } from "../schemas.d.ts" */
/** @import { Spectator } from "./state.js" */

/** @param {Game} game */
export function openSharing(game) {
  byId("share-puzzle").replaceChildren(makeLinkField("Link to this puzzle", puzzleUrl(game)));
  byId("share-watching").replaceChildren();
  showSharingProblem(null);
  dialogById("sharing").showModal();
}

/**
 * @param {{ player: Player, share: Share | null }} state
 * @param {Record<"start" | "stop" | "rename", () => void>} actions
 */
export function drawWatching({ player, share }, { start, stop, rename }) {
  const name = make("strong", {}, makeName(player.name));
  const renaming = makeLinkButton(rename, "Change name");
  const parts = share
    ? [makeLinkField("Link to watch this game", sharedUrl(share.key)), makeActions(makeButton({ class: "risky" }, stop, "Stop sharing"))]
    : [makeActions(makeButton({ class: "primary" }, start, "Make a link to watch"))];
  const audience = makeNote("Whoever has the link sees this game live, and your name, ", name, ". They cannot play it. ", renaming);
  replaceIfChanged(byId("share-watching"), ...parts, audience);
}

/** @param {Problem | null} problem */
export const showSharingProblem = (problem) => setText("share-error", problem ? problemText(problem) : "");

export class SpectatorScreen {
  #board;
  #puzzle;

  /** @param {PuzzleInfo} puzzle @param {Game} game */
  constructor(puzzle, game) {
    this.#puzzle = puzzle;
    this.#board = new ReadOnlyBoard(game);
    showBusy(false);
  }

  /** @param {Spectator} spectator */
  draw(spectator) {
    const { player, game, step, position, isReplaying, isRunning } = spectator;
    const title = `${isolated(player)}’s game`;
    const attempt = game.attempt > 1 && `attempt ${game.attempt}`;
    enterMode("spectate", title);
    setText("title", title);
    setText("subtitle", [this.#puzzle.title, PUZZLE_UIS[game.puzzle].subtitle(game), attempt].filter(Boolean).join(" · "));
    this.#board.show(game, step.board);
    drawScore(position, game.par);
    drawStepper(inputById("replay-slider"), spectator);
    setText("replay", isRunning ? "Pause" : isReplaying ? "Resume" : "Replay");
    setEnabled({ replay: spectator.length > 0 });
    const message = describeSpectating(spectator);
    // A screen reader would read the same message out again.
    if (message.text !== byId("message").textContent) say(message);
  }
}
