// The keyboard plays from anywhere on the page, except where a key has a job of its own.

import { byId } from "../drawing/dom.js";

const SHORTCUTS = { u: "undo", y: "redo", h: "hint" };

/** Whether a key is free: not the browser's, a field's or a dialog's. */
export function isFreeKey({ ctrlKey, metaKey, altKey, target }) {
  const isTaken = target.closest("input:not([type=checkbox]), select") || document.querySelector("dialog[open]");
  return !(ctrlKey || metaKey || altKey || isTaken);
}

function meansToScroll({ key, target }) {
  if (key !== "ArrowUp" && key !== "ArrowDown") return false;
  const { top, bottom } = byId("board").getBoundingClientRect();
  const middle = (top + bottom) / 2;
  const isBoardInSight = middle > 0 && middle < innerHeight;
  return !isBoardInSight || (byId("help").open && !byId("board").contains(target));
}

/** Listens until the signal aborts. */
export function listenToKeys(board, onIntent, signal) {
  const press = (event) => {
    if (!isFreeKey(event) || meansToScroll(event)) return;
    const intent = board.intentOf(event.key);
    const shortcut = SHORTCUTS[event.key.toLowerCase()];
    if (intent) onIntent(intent);
    else if (shortcut) byId(shortcut).click();
    else return;
    event.preventDefault();
  };
  document.addEventListener("keydown", press, { signal });
}
