// Keys and typed moves. Each is listened to until its signal aborts.

import { byId, inputById, targetOf } from "../page/dom.js";
import { isFreeKey } from "../page/input.js";

/** @import { BoardUi, OnIntent } from "../puzzles/ui.d.ts" */
/** @import { GameState } from "./state.js" */

/** @type {Record<string, string | undefined>} */
const SHORTCUTS = { u: "undo", y: "redo", h: "hint" };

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
 * The keyboard plays from anywhere on the page, except where a key has a job of its own.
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

/**
 * Text leaves the box only when it has been played.
 * @param {GameState} state @param {AbortSignal} signal
 */
export function listenToTyping(state, signal) {
  const box = inputById("typed-moves");
  /** The start of the box's text, which is on its way already. A quick typist goes on behind it. */
  let underWay = "";
  let hasTypedSince = false;

  async function submit() {
    // Left on the button, the focus would turn the next typed moves into shortcuts.
    box.focus({ preventScroll: true });
    if (!box.value.startsWith(underWay)) underWay = "";
    const text = box.value.slice(underWay.length).trim();
    if (!text) return;
    hasTypedSince = false;
    box.value = underWay += `${text} `;
    await state.type(text, (unplayed) => replaceStart(text, unplayed));
    if (underWay.startsWith(`${text} `)) underWay = underWay.slice(text.length + 1);
    if (!underWay && !hasTypedSince) box.value = box.value.trimEnd();
  }

  /** @param {string} text @param {string} unplayed */
  function replaceStart(text, unplayed) {
    const isStillThere = !signal.aborted && `${box.value} `.startsWith(`${text} `);
    if (isStillThere) box.value = (unplayed + box.value.slice(text.length)).trimStart();
  }

  box.value = "";
  box.addEventListener("input", () => (hasTypedSince = true), { signal });
  byId("typed").addEventListener("submit", submit, { signal });
}
