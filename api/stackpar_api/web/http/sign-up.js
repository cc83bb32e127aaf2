// The browser's player. Their token is the only way to their games, so only they may replace it.

import { onChangedElsewhere, readStored, store, withLock } from "../page/storage.js";
import { hasCode, Problem, send } from "./send.js";

/** @typedef {(last: { wasWrong: boolean }) => Promise<string | null>} AskForKey */

/** What a player is called until they choose. */
export const DEFAULT_NAME = "Web player";

/** @type {AskForKey} */
let askForKey = async () => null;
/** @type {Promise<void> | null} */
let signingUp = null;

/** `ask` is told whether the last key was wrong, and resolves to a key, or to null for none. @param {AskForKey} ask */
export function onKeyNeeded(ask) {
  askForKey = ask;
}

export const isSignedUp = () => Boolean(readStored("token"));

/**
 * Calls the listener when another tab has put another player, or none, in this one's place.
 * @param {() => void} listener
 */
export function onPlayerReplaced(listener) {
  onChangedElsewhere("token", (before) => before && listener());
}

/** The token, after signing up if there is none. Requests that need it together share one sign-up. */
export async function playerToken() {
  if (!isSignedUp()) await (signingUp ??= signUp().finally(() => (signingUp = null)));
  return readStored("token");
}

/** The old token stays until there is a new one. */
export const becomeNewPlayer = () => signUp({ replacing: readStored("token") });

/** @param {{ replacing?: string, key?: string }} [options] */
async function signUp({ replacing, key } = {}) {
  try {
    await withLock("token", async () => {
      // Another tab may have got there first.
      if (isSignedUp() && readStored("token") !== replacing) return;
      // The service keeps no token to give again, so a retry would make a second player.
      const player = await send("POST /players", { body: { name: DEFAULT_NAME } }, { token: key, retry: false });
      store("token", player.token);
    });
  } catch (error) {
    if (!hasCode(error, "unauthorized")) throw error;
    const nextKey = await askForKey({ wasWrong: Boolean(key) });
    if (!nextKey) throw new Problem({ code: "key_needed" });
    await signUp({ replacing, key: nextKey });
  }
}
