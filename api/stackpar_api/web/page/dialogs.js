// What opens over the page: questions, notices and menus.

import { byId, dialogById, inputById, setChildren, setText, targetOf, update } from "./dom.js";
import { VISIBLE_NAME } from "./names.js";

/** @import { AskForKey } from "../http/sign-up.js" */
/** @import { Child } from "./dom.js" */

/** @typedef {{ question: string, detail: string, yes: string }} Wording */

/**
 * Resolves to "yes", to the value of another button, or to "". Escape gives that too.
 * @param {string} id @returns {Promise<string>}
 */
function ask(id) {
  const dialog = dialogById(id);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

/**
 * Resolves to "yes", to "other", or to "" if the player chooses neither.
 * @param {Wording & { other?: string, isHarmful?: boolean }} options
 */
export function askToChoose({ question, detail, yes, other = "", isHarmful = false }) {
  const texts = { "confirm-title": question, "confirm-detail": detail, "confirm-yes": yes, "confirm-other": other };
  for (const [id, text] of Object.entries(texts)) setText(id, text);
  byId("confirm-yes").className = isHarmful ? "danger" : "primary";
  byId("confirm-other").hidden = !other;
  return ask("confirm");
}

/** @param {Wording & { isHarmful?: boolean }} options */
export const askToConfirm = async (options) => (await askToChoose({ isHarmful: true, ...options })) === "yes";

/**
 * Resolves to a line of text, or to null if the player gives none.
 * @param {Wording & { label: string, value: string, mayBeEmpty?: boolean }} options
 */
export async function askForText({ question, detail, label, value, yes, mayBeEmpty = false }) {
  const field = inputById("prompt-text");
  const texts = { "prompt-title": question, "prompt-detail": detail, "prompt-label": label, "prompt-yes": yes };
  for (const [id, text] of Object.entries(texts)) setText(id, text);
  update(field, { pattern: VISIBLE_NAME, required: mayBeEmpty ? null : "" });
  field.value = value;
  field.select();
  return (await ask("prompt")) ? field.value.trim() : null;
}

/** Resolves when it has been read. It may hold a secret link, so nothing of it stays. @param {string} title @param {...Child} parts */
export async function showNotice(title, ...parts) {
  setText("notice-title", title);
  setChildren(byId("notice-content"), ...parts);
  await ask("notice");
  byId("notice-content").replaceChildren();
}

/** A question about one view must not be answered on the next. A sign-up belongs to none. */
export function closeOverlays() {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.id !== "sign-up") dialog.close();
  showMenu(null);
}

/** Resolves to the key, or to null if the player gives none. @type {AskForKey} */
export async function askForSignUpKey({ wasWrong }) {
  const field = inputById("sign-up-key");
  update(field, { "aria-invalid": wasWrong });
  setText("sign-up-error", wasWrong ? "That key was not right. Try again." : "");
  const key = (await ask("sign-up")) ? field.value.trim() : null;
  field.value = "";
  return key;
}

/** A dialog's buttons close it. `<form method="dialog">` would do that, but Firefox 115 lets the page's policy forbid it. */
export function listenToDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector("[data-cancels]")?.addEventListener("click", () => dialog.close());
    dialog.querySelector("#confirm-other")?.addEventListener("click", () => dialog.close("other"));
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      dialog.close("yes");
    });
  }
}

/** Opens the menu that a button controls, and closes every other. @param {Element | null} opener */
function showMenu(opener) {
  for (const button of document.querySelectorAll("button[aria-controls]")) {
    const menu = byId(button.getAttribute("aria-controls") ?? "");
    // The keyboard's focus must not vanish with the menu.
    if (button !== opener && menu.contains(document.activeElement)) byId(button.id).focus({ preventScroll: true });
    menu.hidden = button !== opener;
    button.setAttribute("aria-expanded", String(button === opener));
  }
}

/** The button whose menu is open, if one is. */
export const menuOpener = () => document.querySelector("[aria-expanded=true]");

/** A menu closes before its item acts, so that a dialog gives the focus back to the menu's button. */
export function listenToMenus() {
  /** @param {MouseEvent} click */
  const toggle = (click) => {
    if (click.defaultPrevented) return;
    // A tap on the board is the natural way out of a menu, and is not meant as a move.
    if (menuOpener() && byId("board").contains(targetOf(click))) click.stopPropagation();
    showMenu(targetOf(click).closest("[aria-expanded=false]"));
  };
  document.addEventListener("click", toggle, { capture: true });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && showMenu(null));
  document.addEventListener("keyup", (up) => up.key === "Tab" && !targetOf(up).closest(".menu, [aria-expanded=true]") && showMenu(null));
}
