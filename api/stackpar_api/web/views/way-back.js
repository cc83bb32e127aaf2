// A link with which a player gets back to their games, once their browser has forgotten them.

import { deviceUrl, homeUrl, publicHomeUrl } from "../addresses.js";
import { showNotice } from "../drawing/dialogs.js";
import { make } from "../drawing/dom.js";
import { makeNote } from "../drawing/elements.js";
import { makeLinkField } from "../drawing/link-field.js";
import { addDevice, readPlayerByToken, WAY_BACK } from "../network/players.js";
import { readStored, store } from "../storage.js";

/** Shown again if it is asked for again, as a player may have only so many. @type {string | undefined} */
let token;

export const hasWayBack = () => Boolean(readStored("wayBack"));

export async function showWayBack() {
  if (!token || !(await readPlayerByToken(token))) token = (await addDevice(WAY_BACK)).token;
  store("wayBack", true);
  await showNotice(
    "Your way back in",
    make("p", {}, "Keep this link in your notes, or mail it to yourself. It signs any browser in to your games and results."),
    makeLinkField("Link to get back in", deviceUrl(token)),
    homeUrl() !== publicHomeUrl() && make("p", { class: "warning" }, `To sign in at this address, replace its start with ${homeUrl()}`),
    makeNote("Keep it like a password: whoever has it can play as you. It works until you revoke it under More › Name and devices, while the server keeps its address."),
  );
}
