// The players that this browser has switched away from. Their tokens are kept, so that there is a way back to their games.

import { readPlayerByToken } from "../network/players.js";
import { isSignedUp } from "../network/sign-up.js";
import { readStored, store } from "../storage.js";

/** Each has a `token` and a `name`, and an `id` if the service knew them at the switch. */
export const otherPlayers = () => readStored("aside") ?? [];

export function forgetOtherPlayer({ token }) {
  store("aside", otherPlayers().filter((player) => player.token !== token));
}

/** The browser's own player, or null if it has none or the service does not know them. */
export const currentPlayer = async () => (isSignedUp() ? readPlayerByToken(readStored("token")) : null);

/** Plays as the holder of another token from now on. */
export async function switchTo({ id, token }) {
  const { id: currentId, name = "An earlier player" } = (await currentPlayer()) ?? {};
  const leaving = isSignedUp() ? [{ id: currentId, name, token: readStored("token") }] : [];
  const isAnother = (player) => player.token !== token && (player.id === undefined || player.id !== id);
  store("aside", [...leaving, ...otherPlayers()].filter(isAnother));
  store("game", null);
  store("token", token);
}

/** For a token that has been signed out, and is of no more use. */
export function dropToken() {
  store("game", null);
  store("token", null);
}
