// Handing a shared computer to the next person.

import { restart } from "../addresses.js";
import { askToConfirm } from "../drawing/dialogs.js";
import { switchTo } from "../state/other-players.js";

export async function changeToNewPlayer() {
  const detail = "The next person gets a name, games and results of their own. Yours stay: switch back under More › Name and devices.";
  if (!(await askToConfirm({ question: "Start as a new player?", detail, yes: "New player", isHarmful: false }))) return;
  await switchTo(null);
  restart();
}
