// What the routes share: the token, idempotency keys and paging.

import { asProblem, hasCode, send } from "./send.js";
import { isSignedUp, playerToken } from "./sign-up.js";

/** @import { Inputs, Route } from "./routes.d.ts" */
/** @import { SendOptions } from "./send.js" */

/** The service lets a search wait a minute for its turn. */
export const SEARCH = { seconds: 75 };

export const EMPTY_PAGE = { items: [], next_cursor: null };

/** @type {typeof send} */
export const sendAsPlayer = async (route, inputs, options) => send(route, inputs, { ...options, token: await playerToken() });

/** Reading signs nobody up, unless the server takes no guests. @type {typeof send} */
export const sendAsPlayerOrGuest = async (route, inputs, options) => {
  if (isSignedUp()) return sendAsPlayer(route, inputs, options);
  return (await send(route, inputs, options).catch(nullIf("unauthorized"))) ?? sendAsPlayer(route, inputs, options);
};

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Every try carries the same key, so the service acts on one of them at most.
 * @template {Route} R
 * @param {R} route @param {Inputs<R>} inputs @param {SendOptions & { key?: string, version?: number }} [options]
 */
export function sendWithKey(route, inputs, { key = newKey(), version, ...options } = {}) {
  const headers = { "Idempotency-Key": key, ...(version !== undefined && { "If-Match": `"${version}"` }) };
  return sendAsPlayer(route, { body: {}, ...inputs }, { ...options, headers });
}

/** The requests that may have made something without saying so, by their wish. @type {Map<string, { inputs: unknown, key: string }>} */
const unanswered = new Map();

/** For when the player has seen, or deleted, what those requests made. The same wish then means another. */
export const forgetUnanswered = () => unanswered.clear();

/**
 * Makes something. If the answer is lost, the player's next try with the same `wish` is the same request, and makes no second.
 * @template {Route} R
 * @param {R} route @param {Inputs<R>} inputs @param {unknown} [wish] What the player asked for, if chance chose some of the inputs.
 */
export async function createOnce(route, inputs, wish = inputs) {
  const name = JSON.stringify([route, wish]);
  const request = unanswered.get(name) ?? { inputs, key: newKey() };
  try {
    const answer = await sendWithKey(route, /** @type {Inputs<R>} */ (request.inputs), { ...SEARCH, key: request.key });
    unanswered.delete(name);
    return answer;
  } catch (error) {
    if (asProblem(error).mayHaveActed) unanswered.set(name, request);
    throw error;
  }
}

/** For a `catch` to which one problem is an answer. @param {string} code */
export function nullIf(code) {
  return (/** @type {unknown} */ error) => {
    if (hasCode(error, code)) return null;
    throw error;
  };
}

export const LONGEST_PAGE = 200;

/**
 * @template Item
 * @typedef {(query: { limit: number, cursor: string | null }) => Promise<{ items: Item[], next_cursor: string | null }>} ReadPage
 */

/**
 * @template Item
 * @param {ReadPage<Item>} readPage @param {number} [limit]
 */
async function* itemsOf(readPage, limit = LONGEST_PAGE) {
  /** @type {string | null} */
  let cursor = null;
  do {
    const page = await readPage({ limit, cursor });
    yield* page.items;
    cursor = page.next_cursor;
  } while (cursor);
}

/**
 * The first item of a paged list that passes the test.
 * @template Item
 * @param {ReadPage<Item>} readPage @param {(item: Item) => boolean} test
 */
export async function findIn(readPage, test) {
  for await (const item of itemsOf(readPage)) if (test(item)) return item;
}

/**
 * All the items of a paged list.
 * @template Item
 * @param {ReadPage<Item>} readPage @param {number} [limit] The most that one page may hold.
 */
export async function readAll(readPage, limit) {
  const items = [];
  for await (const item of itemsOf(readPage, limit)) items.push(item);
  return items;
}
