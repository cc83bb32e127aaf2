// The screen of the player's name and devices.

import { deviceUrl } from "../page/addresses.js";
import { make, makeButton } from "../page/dom.js";
import { makeActions, makeLinkButton, makeLinkField, makeName, makeNote, makeRow, makeSection, makeTime, replaceIfChanged } from "../page/elements.js";
import { isolated } from "../page/names.js";
import { showContent } from "../page/panel.js";
import { WAY_BACK } from "./network.js";
import { FORGETTING, showingLabel, streakText, WHO_SEES_NAMES } from "./words.js";

/** @import { NewToken, Player, Token } from "../schemas.d.ts" */
/** @import { OtherPlayer } from "./state.js" */

/**
 * @typedef {object} PlayerActions
 * @property {() => void} rename
 * @property {(isShown: boolean) => void} showName
 * @property {() => void} addDevice
 * @property {() => void} newPlayer
 * @property {(device: Token) => void} signOut
 * @property {(link: Token) => void} revokeWayBack
 * @property {(other: OtherPlayer) => void} switchTo
 * @property {(other: OtherPlayer) => void} forget
 */

/** @param {Token} device */
export const deviceName = ({ label, current }) => (current ? "This browser" : isolated(label || "Unnamed device"));

export class PlayerScreen {
  #actions;
  #you = make("div", { class: "lines" });
  #devices = make("div", { class: "lines" });
  #newLink = make("div", { class: "lines" });
  #others = make("div", { class: "lines" });

  /** @param {PlayerActions} actions */
  constructor(actions) {
    this.#actions = actions;
    showContent("Name and devices", "", this.#you, this.#devices, this.#newLink, this.#others);
  }

  /**
   * `player` is null if the service does not know this browser's. `added` is the device that was just linked.
   * @param {{ player: Player | null, devices: Token[], added: NewToken | null, others: OtherPlayer[] }} state
   */
  draw({ player, devices, added, others }) {
    replaceIfChanged(this.#you, player ? this.#makeYou(player) : make("p", {}, "This browser is not signed in as any player."));
    replaceIfChanged(this.#devices, player && this.#makeDevices(devices));
    replaceIfChanged(this.#newLink, added && makeNewLink(added));
    replaceIfChanged(this.#others, others.length > 0 && this.#makeOthers(others));
  }

  focusLink() {
    this.#newLink.querySelector("button")?.focus();
  }

  /** @param {Player} player */
  #makeYou(player) {
    const { name, streak } = player;
    const others = player.public ? "Other players see it in results too." : "In results, other players see a neutral one.";
    const note = makeNote(`${WHO_SEES_NAMES} ${others} `, makeLinkButton(() => this.#actions.showName(!player.public), showingLabel(player)));
    const row = makeRow(makeName(name), [makeNote(streakText(streak))], makeButton({}, this.#actions.rename, "Change name"));
    return make("section", {}, make("ul", { class: "rows" }, row), note, makeActions(makeButton({}, this.#actions.newPlayer, "New player")));
  }

  /** @param {Token[]} devices */
  #makeDevices(devices) {
    // The last token is the only way to the player's games.
    const hasSpare = devices.length > 1;
    /** @param {Token} device */
    const rowsOf = (device) => {
      const [name, added] = [deviceName(device), [makeNote("Added ", makeTime(device.created_at))]];
      const signOut = makeButton({ "aria-label": `Sign out ${name}` }, () => this.#actions.signOut(device), "Sign out");
      if (device.label !== WAY_BACK) return [makeRow(makeName(name), added, hasSpare && signOut)];
      const revoke = makeButton({ "aria-label": `Revoke ${WAY_BACK}` }, () => this.#actions.revokeWayBack(device), "Revoke");
      const link = makeRow(WAY_BACK, added, hasSpare && revoke);
      return device.current ? [makeRow(name, [makeNote("Signed in by the link below")], signOut), link] : [link];
    };
    return makeSection(
      "Devices",
      make("ul", { class: "rows" }, ...devices.flatMap(rowsOf)),
      !hasSpare && makeNote(`${FORGETTING} A link for another device is also a way back in.`),
      makeActions(makeButton({ class: "primary" }, this.#actions.addDevice, "Use on another device")),
    );
  }

  /** @param {OtherPlayer[]} players */
  #makeOthers(players) {
    /** @param {OtherPlayer} player */
    const row = (player) =>
      makeRow(
        makeName(player.name),
        [],
        makeButton({ "aria-label": `Switch to ${isolated(player.name)}` }, () => this.#actions.switchTo(player), "Switch"),
        makeButton({ class: "delete", title: "Forget", "aria-label": `Forget ${isolated(player.name)}` }, () => this.#actions.forget(player), "×"),
      );
    const note = makeNote("Each has games of their own. Switching loses none.");
    return makeSection("Other players in this browser", note, make("ul", { class: "rows" }, ...players.map(row)));
  }
}

/** @param {NewToken} device */
function makeNewLink(device) {
  return make(
    "div",
    { class: "callout" },
    make("p", {}, "Open this link on ", make("strong", {}, makeName(deviceName(device))), ". It is shown only now."),
    makeLinkField("Link for the other device", deviceUrl(device.token)),
    makeNote("Keep it like a password: whoever has it can play as you, until you sign that device out."),
  );
}
