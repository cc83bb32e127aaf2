// The menu behind "More". It closes at any click but that on its own button.

import { showMenu } from "../drawing/dialogs.js";
import { byId } from "../drawing/dom.js";

export function listenToMenu() {
  document.addEventListener("click", ({ target }) => showMenu(target === byId("more") && byId("menu").hidden));
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || byId("menu").hidden) return;
    showMenu(false);
    byId("more").focus();
  });
}
