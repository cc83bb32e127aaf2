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
