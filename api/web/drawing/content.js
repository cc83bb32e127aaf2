// The play panel with text, lists and forms in place of a board.

import { byId, setText } from "./dom.js";
import { say } from "./message.js";
import { enterMode, showBusy } from "./panel.js";

export function showContent(title, subtitle, ...parts) {
  setContentTitle(title, subtitle);
  byId("board").replaceChildren();
  byId("content").replaceChildren(...parts.filter(Boolean));
  showBusy(false);
  say({ text: "" });
  byId("title").focus();
}

export function setContentTitle(title, subtitle) {
  enterMode("content", title);
  setText("title", title);
  setText("subtitle", subtitle);
}
