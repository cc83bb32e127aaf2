// The main panel, which every view draws in: its title, score, board or content, and message.

import { parLabel } from "../games/words.js";
import { byId, makeButton, setChildren, setText, update } from "./dom.js";
import { numberText } from "./words.js";

/** @import { Cause } from "../http/waiting.js" */
/** @import { Par } from "../schemas.d.ts" */
/** @import { Child } from "./dom.js" */
/** @import { Message } from "./words.js" */

/**
 * Shows the parts of the page whose `data-modes` name this one.
 * @param {"empty" | "game" | "review" | "spectate" | "content" | "projector"} mode @param {string} [title] @param {boolean} [isWide]
 */
export function enterMode(mode, title, isWide = false) {
  document.body.dataset.mode = mode;
  document.body.classList.toggle("wide", isWide);
  // The content may hold a secret link.
  if (mode !== "content" && mode !== "projector") byId("content").replaceChildren();
  document.title = title ? `${title} | Stackpar` : "Stackpar";
  fitBoard();
}

/** Boards are drawn to the size of their place, which the oldest browsers' CSS cannot measure. */
export function fitBoard() {
  const { clientWidth, clientHeight } = byId("board");
  update(byId("board"), { "--board-width": `${clientWidth}px`, "--board-height": `${clientHeight}px` });
}

/** @param {number} moveCount @param {Par} par */
export function drawScore(moveCount, par) {
  setText("moves", numberText(moveCount));
  setText("par", numberText(par.length));
  setText("par-label", parLabel(par));
  update(byId("meter"), { "--spent": moveCount / par.length });
  byId("meter").classList.toggle("over", moveCount > par.length);
}

/** @param {boolean} isBusy */
export function showBusy(isBusy) {
  update(byId("board"), { "aria-busy": isBusy });
}

/**
 * The panel without a game.
 * @param {string} title @param {string} text @param {Buttons} buttons
 */
export function showEmptyPanel(title, text, buttons) {
  enterMode("empty");
  byId("board").replaceChildren();
  setText("title", title);
  showBusy(false);
  say({ text, tone: "bad" }, buttons);
}

export function focusBoard() {
  byId("board").focus({ preventScroll: true });
  scrollTo(0, 0);
}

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

/** @param {string} title @param {string} subtitle @param {...Child} parts */
export function showContent(title, subtitle, ...parts) {
  setContentTitle(title, subtitle);
  byId("board").replaceChildren();
  setChildren(byId("content"), ...parts);
  showBusy(false);
  say({ text: "" });
  byId("title").focus();
}

/** @param {string} title @param {string} subtitle @param {"content" | "projector"} [mode] @param {boolean} [isWide] */
export function setContentTitle(title, subtitle, mode = "content", isWide = false) {
  enterMode(mode, title, isWide);
  setText("title", title);
  setText("subtitle", subtitle);
}
