// The play panel with text, lists and forms in place of a board.

import { byId, setChildren, setText } from "./dom.js";
import { say } from "./message.js";
import { enterMode, showBusy } from "./panel.js";

/** @import { Child } from "./dom.js" */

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
