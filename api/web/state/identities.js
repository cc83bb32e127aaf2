// The players that this browser has set aside. Their tokens are kept, so that there is a way back to their games.

import { recall, remember } from "../memory.js";
import { readHolderOf } from "../network/account.js";
import { isSignedUp } from "../network/player.js";

/** Each has a `token` and a `name`, and an `id` if the service knew them when they were set aside. */
export const playersAside = () => recall("aside") ?? [];

export function forgetPlayerAside({ token }) {
  remember("aside", playersAside().filter((player) => player.token !== token));
}

/** The browser's own player, or null if it has none or the service does not know them. */
export const presentPlayer = async () => (isSignedUp() ? readHolderOf(recall("token")) : null);

/** Plays as the holder of another token from now on. */
export async function switchTo({ id, token }) {
  const { id: presentId, name = "An earlier player" } = (await presentPlayer()) ?? {};
  const leaving = isSignedUp() ? [{ id: presentId, name, token: recall("token") }] : [];
  const isAnother = (player) => player.token !== token && (player.id === undefined || player.id !== id);
  remember("aside", [...leaving, ...playersAside()].filter(isAnother));
  remember("game", null);
  remember("token", token);
}

/** For a token that has been signed out, and is of no more use. */
export function dropToken() {
  remember("game", null);
  remember("token", null);
}
