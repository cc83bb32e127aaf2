// The players that this browser has switched away from. Their tokens are kept, so that there is a way back to their games.

import { readPlayerByToken } from "../network/players.js";
import { readStored, store } from "../storage.js";

/**
 * The `id` is there if the service knew them at the switch.
 * @typedef {{ token: string, name: string, id?: string }} OtherPlayer
 */

export const otherPlayers = () => readStored("aside") ?? [];

/** @param {OtherPlayer} other */
export function forgetOtherPlayer({ token }) {
  store("aside", otherPlayers().filter((player) => player.token !== token));
}

/** The browser's own player, or null if it has none or the service does not know them. */
export async function currentPlayer() {
  const token = readStored("token");
  return token ? readPlayerByToken(token) : null;
}

/** Plays as the holder of another token from now on, or with null as someone new. @param {Omit<OtherPlayer, "name"> | null} next */
export async function switchTo(next) {
  const { id, token = null } = next ?? {};
  const { id: currentId, name = "An earlier player" } = (await currentPlayer()) ?? {};
  const currentToken = readStored("token");
  const leaving = currentToken ? [{ id: currentId, name, token: currentToken }] : [];
  /** @param {OtherPlayer} player */
  const isAnother = (player) => player.token !== token && (player.id === undefined || player.id !== id);
  store("aside", [...leaving, ...otherPlayers()].filter(isAnother));
  forgetLastPlayer();
  store("token", token);
}

/** For a token that has been signed out, and is of no more use. */
export function dropToken() {
  forgetLastPlayer();
  store("token", null);
}

/** Drops what this browser remembers that holds for one player only. */
export function forgetLastPlayer() {
  store("game", null);
  store("wayBack", null);
}
