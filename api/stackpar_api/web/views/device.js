// Arriving by a link from another device. Nothing changes until the player says so.

import { homeUrl, redirect } from "../addresses.js";
import { showContent } from "../drawing/content.js";
import { make, makeButton } from "../drawing/dom.js";
import { makeActions, makeName } from "../drawing/elements.js";
import { Problem } from "../network/http.js";
import { readPlayerByToken } from "../network/players.js";
import { currentPlayer, playsAsMaker } from "../state/other-players.js";
import { countText } from "../words/text.js";
import { actionsUntil } from "./actions.js";
import { changePlayer } from "./new-player.js";

/** @import { ViewParams } from "../addresses.js" */
/** @import { ViewContext } from "../main.js" */
/** @import { Player } from "../schemas.d.ts" */

/** @param {Player} player */
function withGames({ name, totals }) {
  const count = Object.values(totals).reduce((sum, { games }) => sum + games, 0);
  return [make("strong", {}, makeName(name)), `, who has ${countText(count, "game")}.`];
}

/** @param {ViewParams["device"]} params @param {ViewContext} context */
export async function showDeviceLink({ token }, { signal }) {
  if (!token) throw new Problem({ code: "device_link_gone" });
  const [linked, current, isMaker] = await Promise.all([readPlayerByToken(token), currentPlayer(), playsAsMaker()]);
  if (signal.aborted) return;
  if (!linked) throw new Problem({ code: "device_link_refused" });
  if (linked.id === current?.id) return showSignedInAlready(current);

  const accept = actionsUntil(signal)("This browser was not signed in.", () => changePlayer({ id: linked.id, token }));
  const wayBack = isMaker ? " Nothing is merged." : " Nothing is lost or merged, and you can switch back under More › Name and devices.";
  showContent(
    "Use your games here?",
    "",
    make("p", {}, "This link signs this browser in as ", ...withGames(linked)),
    current && make("p", { class: "callout" }, make("span", {}, "So far it plays as ", ...withGames(current), wayBack)),
    makeActions(
      makeButton({ class: "primary" }, accept, "Continue as ", makeName(linked.name)),
      makeButton({}, () => redirect(homeUrl()), ...(current ? ["Stay as ", makeName(current.name)] : ["Not now"])),
    ),
  );
}

/** @param {Player} player */
function showSignedInAlready(player) {
  showContent(
    "Already signed in",
    "",
    make("p", {}, "This browser already plays as ", ...withGames(player), " The link still works on another device."),
    makeActions(makeButton({ class: "primary" }, () => redirect(homeUrl()), "Go to my game")),
  );
}
