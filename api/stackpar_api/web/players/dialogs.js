// Choosing a name, getting a way back in, and handing a shared computer to the next person.

import { DEFAULT_NAME } from "../http/sign-up.js";
import { deviceUrl, homeUrl, publicHomeUrl, restart } from "../page/addresses.js";
import { askForText, askToChoose, askToConfirm, showNotice } from "../page/dialogs.js";
import { make } from "../page/dom.js";
import { makeLinkField, makeNote } from "../page/elements.js";
import { readStored, store } from "../page/storage.js";
import { addDevice, readPlayerByToken, WAY_BACK } from "./network.js";
import { playsAsMaker, switchTo } from "./state.js";
import { WHO_SEES_NAMES } from "./words.js";

/** @import { Wording } from "../page/dialogs.js" */
/** @import { Player } from "../schemas.d.ts" */
/** @import { OtherPlayer } from "./state.js" */

/**
 * Resolves to the name that the player wants, or to null. `wording` replaces parts of the question.
 * @param {Player | null} player @param {Wording} [wording]
 */
export function askForName(player, wording) {
  const value = player && player.name !== DEFAULT_NAME ? player.name : "";
  const detail = player?.public ? "You have chosen to show it to everyone in results." : WHO_SEES_NAMES;
  return askForText({ question: "Choose your name", detail, yes: "Save", ...wording, label: "Name", value });
}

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

export async function changeToNewPlayer() {
  const detail = "The next person gets a name, games and results of their own. Yours stay: switch back under More › Name and devices.";
  await changePlayer(null, () => askToConfirm({ question: "Start as a new player?", detail, yes: "New player", isHarmful: false }));
}

/**
 * A challenge's maker is asked a question of their own, in place of `agrees`.
 * @param {Omit<OtherPlayer, "name"> | null} next Null for someone new. @param {() => Promise<boolean>} [agrees]
 */
export async function changePlayer(next, agrees = async () => true) {
  const makerLeaves = await playsAsMaker();
  if (!(await (makerLeaves ? makerAgreesToLeave() : agrees()))) return;
  await switchTo(next, makerLeaves);
  restart();
}

/** @returns {Promise<boolean>} */
async function makerAgreesToLeave() {
  const choice = await askToChoose({
    question: "Leave this browser for good?",
    detail: "You have made a challenge, so nobody will be able to switch back to you here. To return, you need your link to get back in.",
    yes: "Get the link",
    other: "I have my link: leave",
  });
  if (choice !== "yes") return choice === "other";
  await showWayBack();
  return makerAgreesToLeave();
}
