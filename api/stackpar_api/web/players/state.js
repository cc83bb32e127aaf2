// The players that this browser has switched away from. Their tokens are kept, so that there is a way back to their games.
// A challenge's maker is never among them: the next student could change the marks.

import { isMaker } from "../challenges/network.js";
import { Problem } from "../http/send.js";
import { readStored, store } from "../page/storage.js";
import { readPlayerByToken } from "./network.js";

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

export async function playsAsMaker() {
  const token = readStored("token");
  return token ? isMaker(token) : false;
}

/**
 * Plays as the holder of another token from now on, or with null as someone new.
 * @param {Omit<OtherPlayer, "name"> | null} next @param {boolean} makerLeaves
 */
export async function switchTo(next, makerLeaves) {
  const { id, token = null } = next ?? {};
  const { id: currentId, name = "An earlier player" } = (await currentPlayer()) ?? {};
  const currentToken = readStored("token");
  const leaving = currentToken && !makerLeaves ? [{ id: currentId, name, token: currentToken }] : [];
  /** @param {OtherPlayer} player */
  const isAnother = (player) => player.token !== token && (player.id === undefined || player.id !== id);
  store("aside", [...leaving, ...otherPlayers()].filter(isAnother));
  forgetLastPlayer();
  if (!next) store("tutorial", null);
  store("token", token);
}

/** They may have made a challenge elsewhere since they left. @param {OtherPlayer} other */
export async function requireNoMaker({ token }) {
  if (await isMaker(token)) throw new Problem({ code: "is_a_maker" });
}

/** For a browser that is signed out. */
export function dropToken() {
  forgetLastPlayer();
  store("token", null);
}

/** Drops what this browser remembers that holds for one player only. */
export function forgetLastPlayer() {
  store("game", null);
  store("wayBack", null);
}
