// A link with which a player gets back to their games, once their browser has forgotten them.

import { deviceUrl } from "../addresses.js";
import { showNotice } from "../drawing/dialogs.js";
import { make } from "../drawing/dom.js";
import { makeNote } from "../drawing/elements.js";
import { makeLinkField } from "../drawing/link-field.js";
import { addDevice } from "../network/players.js";
import { readStored, store } from "../storage.js";

/** Shown again if it is asked for again, as a player may have only so many. @type {string | undefined} */
let token;

export const hasWayBack = () => Boolean(readStored("wayBack"));

export async function showWayBack() {
  token ??= (await addDevice("Way back in")).token;
  store("wayBack", true);
  await showNotice(
    "Your way back in",
    make("p", {}, "Keep this link in your notes, or mail it to yourself. It signs any browser in to your games and results."),
    makeLinkField("Link to get back in", deviceUrl(token)),
    makeNote("Keep it like a password: whoever has it can play as you. It works while the server keeps its address."),
  );
}
