// Which view an address shows, and moving between addresses.
//
// The server has one page, perhaps under a proxy's prefix, so an address is a query or a fragment.

import { PUZZLE_UIS } from "../puzzles/index.js";

/** @import { Setup } from "../puzzles/ui.d.ts" */
/** @import { ChallengeEntry, NewAbacoStackGame, NewGame, NewHanoiGame } from "../schemas.d.ts" */

/**
 * What each view takes from its address.
 * @typedef {{
 *   home: {}, learn: {}, link: { settings: NewGame, practised: ChallengeEntry | null }, game: { id: string }, review: { id: string },
 *   challenges: {}, challenge: { id: string }, projector: { id: string }, join: {}, shared: { key: string },
 *   player: {}, device: { token: string | null }, unknown: {},
 * }} ViewParams
 */

/**
 * @template {keyof ViewParams} [View=keyof ViewParams]
 * @typedef {{ [V in View]: { view: V, params: ViewParams[V] } }[View]} Address
 */

/** @type {(keyof NewAbacoStackGame | keyof NewHanoiGame)[]} */
const SETTINGS = ["puzzle", "card", "stacks", "depth", "seed", "difficulty", "par", "blocks", "pegs", "target_peg", "start"];

/** Each view's fragment. The first that fits is taken, and its named groups go to the view. */
const FRAGMENTS = {
  home: /^$/,
  learn: /^learn$/,
  challenges: /^challenges$/,
  challenge: /^challenge\/(?<id>[\w-]+)$/,
  projector: /^challenge\/(?<id>[\w-]+)\/projector$/,
  join: /^join$/,
  shared: /^shared\/(?<key>[\w-]+)$/,
  player: /^player$/,
  game: /^(?<id>\w+)$/,
  review: /^(?<id>\w+)\/review$/,
};

/** The views that show the same to every player. */
const FOR_ANYONE = ["link", "challenge", "projector", "join", "shared"];

let onArrival = () => {};
/** The token of the last device link. It is kept only here, and so does not outlast a reload. @type {string | null} */
let deviceToken = null;

/** Takes a device link's token out of the address bar, and out of the history's entry. */
export function hideDeviceToken() {
  const [, token] = /^#device\/(.*)/.exec(location.hash) ?? [];
  if (token === undefined) return;
  deviceToken = token;
  history.replaceState(null, "", `${homeUrl()}#device`);
}

/** The view that the address bar asks for, with its parameters. @returns {Address} */
function currentAddress() {
  hideDeviceToken();
  if (location.hash === "#device") return { view: "device", params: { token: deviceToken } };
  const query = new URLSearchParams(location.search);
  const settings = settingsIn(query);
  const [, id, item] = /^#practice\/([\w-]+)\/(\d\d?)$/.exec(location.hash) ?? [];
  if (settings) return { view: "link", params: { settings, practised: id ? { id, item: Number(item) } : null } };
  for (const [view, pattern] of Object.entries(FRAGMENTS)) {
    const match = pattern.exec(location.hash.slice(1));
    if (match) return /** @type {Address} */ ({ view, params: { ...match.groups } });
  }
  return { view: "unknown", params: {} };
}

/**
 * A new game's settings, or null. What trackers add to a link is passed over, and the service checks the rest.
 * @param {URLSearchParams} query @returns {NewGame | null}
 */
function settingsIn(query) {
  if (!query.has("puzzle") && !query.has("card")) return null;
  const given = SETTINGS.filter((name) => query.has(name)).map((name) => [name, numberOrList(query.get(name) ?? "")]);
  return { puzzle: "abacostack", ...Object.fromEntries(given) };
}

/** @param {string} text @returns {unknown} */
function numberOrList(text) {
  try {
    return /^(\d{1,9}|\[.*)$/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

export const homeUrl = () => `${location.origin}${location.pathname}`;

/** Where others find the page. That is here, unless the server knows better. */
export const publicHomeUrl = () => document.querySelector("meta[name=public-url]")?.getAttribute("content") || homeUrl();

/** One of the page's addresses, as it is handed out. @param {string} url */
export const publicUrl = (url) => publicHomeUrl() + url.slice(homeUrl().length);

export const isOnlyReachableHere = () => /^((.+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(publicHomeUrl()).hostname);

/** @param {string} id */
export const gameUrl = (id) => `${homeUrl()}#${id}`;

/** @param {string} id */
export const reviewUrl = (id) => `${gameUrl(id)}/review`;

/** A link holds settings and no game, so whoever opens it plays a game of their own. @param {Setup} setup */
export function puzzleUrl(setup) {
  return `${homeUrl()}?${new URLSearchParams({ puzzle: setup.puzzle, ...PUZZLE_UIS[setup.puzzle].shareSettings(setup) })}`;
}

/** The same, for a puzzle of a closed challenge, whose id a query would show to logs. @param {Setup} setup @param {ChallengeEntry} entry */
export const practiceUrl = (setup, { id, item }) => `${puzzleUrl(setup)}#practice/${id}/${item}`;

export const challengesUrl = () => `${homeUrl()}#challenges`;

/** @param {string} id */
export const challengeUrl = (id) => `${homeUrl()}#challenge/${id}`;

/** @param {string} id */
export const projectorUrl = (id) => `${challengeUrl(id)}/projector`;

export const playerUrl = () => `${homeUrl()}#player`;

// A fragment is never sent, so these two secrets reach no server's log and no Referer.

/** @param {string} key */
export const sharedUrl = (key) => `${homeUrl()}#shared/${key}`;

/** @param {string} token */
export const deviceUrl = (token) => `${homeUrl()}#device/${token}`;

/** Calls `show` with the address now, and whenever it changes. @param {(address: Address) => void} show */
export function followAddresses(show) {
  onArrival = () => show(currentAddress());
  addEventListener("popstate", onArrival);
  onArrival();
}

/** Goes on to an address. Back returns to this one. @param {string} url */
export function go(url) {
  if (url !== location.href) history.pushState(null, "", url);
  onArrival();
}

/** Takes this address's place, so that Back does not land on one that only leads onward. @param {string} url */
export function redirect(url) {
  history.replaceState(null, "", url);
  onArrival();
}

/** Loads the page anew for another player, since all that is on it was the last one's. */
export function restart() {
  if (!FOR_ANYONE.includes(currentAddress().view)) history.replaceState(null, "", homeUrl());
  location.reload();
}
