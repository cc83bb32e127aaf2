// The message under the board, with buttons for what can be done about it.

import { byId, makeButton, update } from "./dom.js";

/** `buttons` has a function for each button's label. */
export function say({ text, tone = "plain" }, buttons = {}) {
  update(byId("message"), { "data-tone": tone });
  byId("message").textContent = text;
  // The keyboard's focus must not vanish with a button.
  if (byId("message-buttons").contains(document.activeElement)) byId("board").focus({ preventScroll: true });
  byId("message-buttons").replaceChildren(...Object.entries(buttons).map(([label, act]) => makeButton({}, act, label)));
}

export function showWaiting(isWaiting) {
  byId("waiting").hidden = !isWaiting;
}
