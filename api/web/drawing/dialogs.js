// The questions that stop the page until they are answered.

import { byId, setText } from "./dom.js";

/** Resolves to whether the player agreed. Escape is a no. */
function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

export function askToConfirm({ question, detail, yes, isHarmful = true }) {
  setText("confirm-title", question);
  setText("confirm-detail", detail);
  setText("confirm-yes", yes);
  byId("confirm-yes").className = isHarmful ? "danger" : "primary";
  return ask(byId("confirm"));
}

/** Resolves to a line of text, or to null if the player gives none. */
export async function askForText({ question, detail, label, value, yes }) {
  const field = byId("prompt-text");
  const texts = { "prompt-title": question, "prompt-detail": detail, "prompt-label": label, "prompt-yes": yes };
  for (const [id, text] of Object.entries(texts)) setText(id, text);
  field.value = value;
  field.select();
  byId("prompt-cancel").onclick = () => byId("prompt").close();
  return (await ask(byId("prompt"))) ? field.value.trim() : null;
}

/** A question about one view must not be answered on the next. A sign-up belongs to none. */
export function closeOverlays() {
  for (const dialog of document.querySelectorAll("dialog[open]:not(#sign-up)")) dialog.close();
  byId("menu").hidePopover();
}

/** Resolves to the key, or to null if the player gives none. */
export async function askForSignUpKey({ wasWrong }) {
  const field = byId("sign-up-key");
  field.ariaInvalid = String(wasWrong);
  setText("sign-up-error", wasWrong ? "That key was not right. Try again." : "");
  byId("sign-up-later").onclick = () => byId("sign-up").close();
  const key = (await ask(byId("sign-up"))) ? field.value.trim() : null;
  field.value = "";
  return key;
}
