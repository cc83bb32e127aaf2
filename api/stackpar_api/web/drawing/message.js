// The message under the board, with buttons for what can be done about it.

import { byId, makeButton, setText, update } from "./dom.js";

/** @import { Cause } from "../network/waiting.js" */
/** @import { Message } from "../words/text.js" */

/** @typedef {Record<string, () => void>} Buttons What each button does, by its label. */

/** @param {Message} message @param {Buttons} [buttons] */
export function say({ text, tone = "plain" }, buttons = {}) {
  update(byId("message"), { "data-tone": tone });
  update(byId("message-bar"), { "data-shows": text ? tone : "nothing" });
  byId("message").textContent = text;
  // The keyboard's focus must not vanish with a button.
  if (byId("message-buttons").contains(document.activeElement)) byId("board").focus({ preventScroll: true });
  byId("message-buttons").replaceChildren(...Object.entries(buttons).map(([label, act]) => makeButton({}, act, label)));
}

/** @param {Cause | null} cause */
export function showWaiting(cause) {
  byId("waiting").hidden = !cause;
  setText("waiting-cause", cause === "full" ? "The server is full. Trying again…" : "Waiting for the server…");
}
