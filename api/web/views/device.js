// Arriving by a link from another device. Nothing changes until the player says so.

import { homeUrl, redirect, restart } from "../addresses.js";
import { make, makeButton } from "../drawing/dom.js";
import { makeActions, makeName, showSheet } from "../drawing/sheet.js";
import { readHolderOf } from "../network/account.js";
import { Problem } from "../network/http.js";
import { presentPlayer, switchTo } from "../state/identities.js";
import { countText } from "../words/text.js";
import { errandsUntil } from "./errands.js";

function withGames({ name, totals }) {
  const count = Object.values(totals).reduce((sum, { games }) => sum + games, 0);
  return [make("strong", {}, makeName(name)), `, who has ${countText(count, "game")}.`];
}

export async function showDeviceLink({ token }, { signal }) {
  if (!token) throw new Problem({ code: "device_link_gone" });
  const [arriving, present] = await Promise.all([readHolderOf(token), presentPlayer()]);
  if (signal.aborted) return;
  if (!arriving) throw new Problem({ code: "device_link_refused" });
  if (arriving.id === present?.id) return showSignedInAlready(present);

  const accept = errandsUntil(signal)("This browser was not signed in.", async () => {
    await switchTo({ id: arriving.id, token });
    restart();
  });
  const wayBack = " Nothing is lost or merged, and you can switch back under More › Name and devices.";
  showSheet(
    "Use your games here?",
    "",
    make("p", {}, "This link signs this browser in as ", ...withGames(arriving)),
    present && make("p", { class: "callout" }, make("span", {}, "So far it plays as ", ...withGames(present), wayBack)),
    makeActions(
      makeButton({ class: "primary" }, accept, "Continue as ", makeName(arriving.name)),
      makeButton({}, () => redirect(homeUrl()), ...(present ? ["Stay as ", makeName(present.name)] : ["Not now"])),
    ),
  );
}

function showSignedInAlready(player) {
  showSheet(
    "Already signed in",
    "",
    make("p", {}, "This browser already plays as ", ...withGames(player), " The link still works on another device."),
    makeActions(makeButton({ class: "primary" }, () => redirect(homeUrl()), "Go to my game")),
  );
}
