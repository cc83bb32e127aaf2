// The routes of the player's name and tokens. To a player, a token is a device.

import { nullIf, sendAsPlayer } from "../http/requests.js";
import { send } from "../http/send.js";
import { isSignedUp } from "../http/sign-up.js";

/** @import { Token } from "../schemas.d.ts" */

/** The label of a token that its player keeps as a link, to sign any browser in. */
export const WAY_BACK = "Way back in";

export const readMe = () => sendAsPlayer("GET /players/me", {});

/** The player, or null for a visitor who has not signed up. */
export const readMeIfAny = async () => (isSignedUp() ? readMe() : null);

/** Whom a token signs in, or null if it has been signed out. @param {string} token */
export const readPlayerByToken = (token) => send("GET /players/me", {}, { token }).catch(nullIf("unauthorized"));

/** @param {string} name */
export const rename = (name) => sendAsPlayer("PATCH /players/me", { body: { name } });

/** Whether other players see the name in results. @param {boolean} isShown */
export const showName = (isShown) => sendAsPlayer("PATCH /players/me", { body: { public: isShown } });

/** A player has fewer devices than a page holds. */
export const listDevices = async () => (await sendAsPlayer("GET /players/me/tokens", {})).items;

/** The service keeps no token to give again, so a retry would make a second one. @param {string} label */
export const addDevice = (label) => sendAsPlayer("POST /players/me/tokens", { body: { label } }, { retry: false });

/** @param {Token} device */
export const signOutDevice = ({ id }) =>
  sendAsPlayer("DELETE /players/me/tokens/{id}", { path: { id } }).catch(nullIf("token_not_found"));
