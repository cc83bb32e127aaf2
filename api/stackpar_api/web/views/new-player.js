// Handing a shared computer to the next person.

import { restart } from "../addresses.js";
import { askToChoose, askToConfirm } from "../drawing/dialogs.js";
import { playsAsMaker, switchTo } from "../state/other-players.js";
import { showWayBack } from "./way-back.js";

/** @import { OtherPlayer } from "../state/other-players.js" */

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
