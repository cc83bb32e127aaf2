// Which clicks, taps and keys are meant.

import { menuOpener } from "./dialogs.js";
import { byId, targetOf } from "./dom.js";

const DOUBLE_CLICK = 300;
/** A tap this soon after another, and this near to it in pixels, is aimed at the same thing. */
const SECOND_TAP = { time: 800, distance: 25 };

/**
 * Takes an action for each button's id, and listens until the signal aborts.
 * @param {Record<string, () => void>} actions @param {AbortSignal} signal
 */
export function listenToButtons(actions, signal) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => action(), { signal });
}

/** The second click of a double click would act twice, or undo the first. A `data-repeats` button is meant to. */
export function ignoreDoubleClicks() {
  let lastClick = -Infinity;
  /** @param {MouseEvent} event */
  const filter = (event) => {
    const isSecondClick = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK;
    if (isSecondClick && targetOf(event).closest("button:not([data-repeats])")) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastClick = event.timeStamp;
    }
  };
  document.addEventListener("click", filter, { capture: true });
}

/** A dialog may open under a finger, or the page scroll. The finger's second tap is then not meant for the button that it finds. */
export function ignoreStrayTaps() {
  let isFinger = false;
  /** @type {{ tap: MouseEvent, button: Element | null } | null} */
  let last = null;
  /** @param {MouseEvent} tap */
  const filter = (tap) => {
    if (!isFinger || !tap.isTrusted) return;
    const button = targetOf(tap).closest("button");
    const isSoon = last && tap.timeStamp - last.tap.timeStamp < SECOND_TAP.time;
    const isNear = last && Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY) < SECOND_TAP.distance;
    if (isSoon && isNear && button && button !== last?.button && !byId("board").contains(button)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      last = { tap, button };
    }
  };
  document.addEventListener("pointerdown", ({ pointerType }) => (isFinger = pointerType === "touch"), { capture: true });
  document.addEventListener("click", filter, { capture: true });
}

/** Whether a key is free: not the browser's, a field's, a dialog's or a menu's. @param {KeyboardEvent} event */
export function isFreeKey(event) {
  const isTaken = targetOf(event).closest("input, select") || document.querySelector("dialog[open]") || menuOpener();
  return !(event.ctrlKey || event.metaKey || event.altKey || isTaken);
}
