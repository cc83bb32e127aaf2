// The view of the player's name and devices, and the arrival by a link from another device.

import { Problem } from "../http/send.js";
import { homeUrl, redirect, restart } from "../page/addresses.js";
import { askForText, askToConfirm } from "../page/dialogs.js";
import { make, makeButton } from "../page/dom.js";
import { makeActions, makeName } from "../page/elements.js";
import { actionsUntil } from "../page/failures.js";
import { isolated } from "../page/names.js";
import { showContent } from "../page/panel.js";
import { countText } from "../page/words.js";
import { askForName, changePlayer, changeToNewPlayer } from "./dialogs.js";
import { deviceName, PlayerScreen } from "./drawing.js";
import { addDevice, listDevices, readMe, readPlayerByToken, rename, showName, signOutDevice, WAY_BACK } from "./network.js";
import { currentPlayer, dropToken, forgetOtherPlayer, otherPlayers, playsAsMaker, requireNoMaker } from "./state.js";

/** @import { ViewContext } from "../main.js" */
/** @import { ViewParams } from "../page/addresses.js" */
/** @import { NewToken, Player, Token } from "../schemas.d.ts" */
/** @import { OtherPlayer } from "./state.js" */

/** @param {{}} _params @param {ViewContext} context */
export async function showPlayer(_params, { signal }) {
  // The way back to another player must stay open when this one has been signed out.
  let player = await (otherPlayers().length > 0 ? currentPlayer() : readMe());
  let devices = player ? await listDevices() : [];
  /** @type {NewToken | null} */
  let added = null;
  if (signal.aborted) return;
  const action = actionsUntil(signal);
  const draw = () => signal.aborted || screen.draw({ player, devices, added, others: otherPlayers() });

  async function changeName() {
    const name = await askForName(player);
    if (name) player = await rename(name);
    draw();
  }

  /** @param {boolean} isShown */
  async function chooseWhoSees(isShown) {
    player = await showName(isShown);
    draw();
  }

  async function linkDevice() {
    const detail = "You get a link that signs that device in to your games. Name it, so that you know it in the list.";
    const label = await askForText({ question: "Use on another device", detail, label: "Device", value: "Phone", yes: "Make the link" });
    if (!label) return;
    added = await addDevice(label);
    devices = [...devices, added];
    draw();
    screen.focusLink();
  }

  /** @param {Token} device */
  async function signOut(device) {
    if (!(await agreesToSignOut(device))) return;
    // A browser that came in by the way back only forgets it, so that the link goes on working.
    if (device.current && device.label === WAY_BACK) return leave();
    await revoke(device);
    return `${deviceName(device)} is signed out.`;
  }

  /** @param {Token} link */
  async function revokeWayBack(link) {
    const detail = `The link will stop working, and every browser that came in by it is signed out${link.current ? ", as this one did" : ""}.`;
    if (!(await askToConfirm({ question: "Revoke this way back in?", detail, yes: "Revoke" }))) return;
    await revoke(link);
    return "That link no longer works.";
  }

  /** @param {Token} device */
  async function revoke(device) {
    await signOutDevice(device);
    if (device.current) return leave();
    devices = devices.filter(({ id }) => id !== device.id);
    if (added?.id === device.id) added = null;
    draw();
  }

  /** @param {OtherPlayer} other */
  async function forget(other) {
    const detail = `Unless another device is signed in as ${isolated(other.name)}, their games will be out of reach for good.`;
    if (await askToConfirm({ question: "Forget this player?", detail, yes: "Forget" })) forgetOtherPlayer(other);
    draw();
  }

  const screen = new PlayerScreen({
    rename: action("Your name may not have been changed.", changeName),
    showName: action("Who sees your name may not have changed.", chooseWhoSees),
    addDevice: action("No link was made.", linkDevice),
    newPlayer: action("The player was not changed.", changeToNewPlayer),
    signOut: action("The device may still be signed in.", signOut),
    revokeWayBack: action("The link may still work.", revokeWayBack),
    switchTo: action("The player was not switched.", (other) => requireNoMaker(other).then(() => changePlayer(other))),
    forget,
  });
  draw();
}

function leave() {
  dropToken();
  restart();
}

/** @param {Token} device */
function agreesToSignOut(device) {
  const detail = device.current
    ? "Your games can then be reached only from your other devices, or by a link to get back in. First make sure that you have one."
    : "It will lose its way to your games, and its link will stop working. The games stay.";
  return askToConfirm({ question: `Sign out ${device.current ? "this browser" : deviceName(device)}?`, detail, yes: "Sign out" });
}

/** @param {Player} player */
function withGames({ name, totals }) {
  const count = Object.values(totals).reduce((sum, { games }) => sum + games, 0);
  return [make("strong", {}, makeName(name)), `, who has ${countText(count, "game")}.`];
}

/** Nothing changes until the player says so. @param {ViewParams["device"]} params @param {ViewContext} context */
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
