// The routes of the player's name and tokens. To a player, a token is a device.

import { send } from "./http.js";
import { sendAsPlayer, unless } from "./requests.js";
import { isSignedUp } from "./sign-up.js";

export const readMe = () => sendAsPlayer("players/me");

/** The player, or null for a visitor who has not signed up. */
export const readMeIfAny = async () => (isSignedUp() ? readMe() : null);

/** Whom a token signs in, or null if it has been signed out. */
export const readPlayerByToken = (token) => send("players/me", { token }).catch(unless("unauthorized", null));

export const rename = (name) => sendAsPlayer("players/me", { method: "PATCH", body: { name } });

/** A player has fewer devices than a page holds. */
export const listDevices = async () => (await sendAsPlayer("players/me/tokens")).items;

/** The service keeps no token to give again, so a retry would make a second one. */
export const addDevice = (label) => sendAsPlayer("players/me/tokens", { method: "POST", body: { label }, retry: false });

export const signOutDevice = ({ id }) =>
  sendAsPlayer(`players/me/tokens/${id}`, { method: "DELETE" }).catch(unless("token_not_found", null));
