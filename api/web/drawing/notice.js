// The message under the board, with buttons for what can be done about it.

import { byId, makeButton, update } from "./dom.js";

/** `offers` has a function for each button's label. */
export function say({ text, tone = "plain" }, offers = {}) {
  update(byId("message"), { "data-tone": tone });
  byId("message").textContent = text;
  // The keyboard's focus must not vanish with a button.
  if (byId("offers").contains(document.activeElement)) byId("stage").focus({ preventScroll: true });
  byId("offers").replaceChildren(...Object.entries(offers).map(([label, act]) => makeButton({}, act, label)));
}

export function showWaiting(isWaiting) {
  byId("waiting").hidden = !isWaiting;
}
