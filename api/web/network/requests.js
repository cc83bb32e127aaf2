// What the routes share. Paths are relative, so that a proxy may add a prefix.

import { send } from "./http.js";
import { isSignedUp, playerToken } from "./sign-up.js";

/** The service lets a search wait a minute for its turn. */
export const SEARCH = { seconds: 75 };

export const EMPTY_PAGE = { items: [], next_cursor: null };

export const sendAsPlayer = async (path, options) => send(path, { ...options, token: await playerToken() });

/** Reading signs nobody up, unless the server takes no guests. */
export async function sendAsPlayerOrGuest(path, options) {
  if (isSignedUp()) return sendAsPlayer(path, options);
  return (await send(path, options).catch(unless("unauthorized", null))) ?? sendAsPlayer(path, options);
}

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Every try carries the same key, so the service acts on one of them at most. */
export function post(path, body, { key = newKey(), version, ...options } = {}) {
  const headers = { "Idempotency-Key": key, ...(version !== undefined && { "If-Match": `"${version}"` }) };
  return sendAsPlayer(path, { ...options, method: "POST", body, headers });
}

/** For a `catch` to which one problem is an answer. */
export function unless(code, fallback) {
  return (problem) => {
    if (problem.code === code) return fallback;
    throw problem;
  };
}

/** Leaves out what is null, such as the cursor of a first page. */
export const withQuery = (path, query) =>
  `${path}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value !== null))}`;

/** The first item of a paged list that passes the test. `readPage` takes a query. */
export async function findIn(readPage, test) {
  let page = EMPTY_PAGE;
  do {
    page = await readPage({ limit: 200, cursor: page.next_cursor });
    if (page.items.some(test)) return page.items.find(test);
  } while (page.next_cursor);
}
