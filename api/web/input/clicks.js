import { byId, targetOf } from "../drawing/dom.js";

const DOUBLE_CLICK = 300;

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
