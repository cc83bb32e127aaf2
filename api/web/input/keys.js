// The keyboard plays from anywhere on the page, except where a key has a job of its own.

import { byId } from "../drawing/dom.js";

const SHORTCUTS = { u: "undo", y: "redo", h: "hint" };

function meansToScroll({ key, target }) {
  if (key !== "ArrowUp" && key !== "ArrowDown") return false;
  const { top, bottom } = byId("stage").getBoundingClientRect();
  const middle = (top + bottom) / 2;
  const isBoardInSight = middle > 0 && middle < innerHeight;
  return !isBoardInSight || (byId("help").open && !byId("stage").contains(target));
}

/** Listens until the signal aborts. */
export function listenToKeys(board, onIntent, signal) {
  const press = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest("input, select") || document.querySelector("dialog[open]") || meansToScroll(event)) return;
    const intent = board.intentOf(event.key);
    const shortcut = SHORTCUTS[event.key.toLowerCase()];
    if (intent) onIntent(intent);
    else if (shortcut) byId(shortcut).click();
    else return;
    event.preventDefault();
  };
  document.addEventListener("keydown", press, { signal });
}
