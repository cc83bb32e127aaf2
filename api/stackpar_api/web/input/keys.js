// The keyboard plays from anywhere on the page, except where a key has a job of its own.

import { byId, targetOf } from "../drawing/dom.js";

/** @import { BoardUi, OnIntent } from "../puzzles/ui.d.ts" */

/** @type {Record<string, string | undefined>} */
const SHORTCUTS = { u: "undo", y: "redo", h: "hint" };

/** Whether a key is free: not the browser's, a field's or a dialog's. @param {KeyboardEvent} event */
export function isFreeKey(event) {
  const isTaken = targetOf(event).closest("input:not([type=checkbox]), select") || document.querySelector("dialog[open]");
  return !(event.ctrlKey || event.metaKey || event.altKey || isTaken);
}

/** @param {KeyboardEvent} event @param {boolean} playsByKeys */
function meansToScroll(event, playsByKeys) {
  if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return false;
  if (!playsByKeys) return true;
  const { top, bottom } = byId("board").getBoundingClientRect();
  const middle = (top + bottom) / 2;
  const isBoardInSight = middle > 0 && middle < innerHeight;
  return !isBoardInSight || (byId("help").hasAttribute("open") && !byId("board").contains(targetOf(event)));
}

/**
 * Listens until the signal aborts.
 * @param {BoardUi} board @param {OnIntent} onIntent @param {AbortSignal} signal
 */
export function listenToKeys(board, onIntent, signal) {
  /** Up and down are for scrolling, unless the last thing that the player did was to play with another key. */
  let playsByKeys = false;
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (!isFreeKey(event) || meansToScroll(event, playsByKeys)) return;
    const intent = board.pressKey(event.key);
    const shortcut = SHORTCUTS[event.key.toLowerCase()];
    playsByKeys ||= Boolean(intent);
    // A key that is held would play to and fro.
    if (intent && !event.repeat) onIntent(intent);
    else if (shortcut) byId(shortcut).click();
    else if (!intent) return;
    event.preventDefault();
  };
  document.addEventListener("keydown", press, { signal });
  for (const type of ["pointerdown", "wheel"]) addEventListener(type, () => (playsByKeys = false), { signal, passive: true });
}
