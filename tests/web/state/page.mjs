// As much of a browser as the page's state needs, in front of the real server at SERVER_URL.

import { webcrypto } from "node:crypto";
import { beforeEach } from "node:test";
import { createGame } from "../../../api/stackpar_api/web/games/network.js";
import { sendAsPlayer } from "../../../api/stackpar_api/web/http/requests.js";
import { GameState } from "../../../api/stackpar_api/web/play/state.js";
import { readGameAndWin } from "../../../api/stackpar_api/web/play/synced-game.js";
import { describeEvent } from "../../../api/stackpar_api/web/play/words.js";

export const FIRST = { puzzle: "abacostack", card: "BAA-ABB-CCC" };
export const FIRST_SOLUTION = ["1u", "1l", "2u", "2l", "1d", "0r", "1r", "2d"];
export const TOWER = { puzzle: "hanoi", blocks: 3 };

const [realFetch, realTimeout, stored] = [fetch, setTimeout, new Map()];
let rules = [];

const browser = {
  crypto: webcrypto,
  navigator: { onLine: true },
  localStorage: { getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) },
  reportError: (error) => process.emit("uncaughtException", error),
  // The pauses between tries take no time. The time limits are longer, and stay as they are.
  setTimeout: (task, delay, ...rest) => realTimeout(task, [300, 1000, 2500].includes(delay) ? 0 : delay, ...rest),
  fetch(path, request) {
    const send = () => realFetch(`${process.env.SERVER_URL}/${path}`, request);
    const rule = rules.find(({ pattern }) => pattern.test(path));
    return rule ? rule.handle(send, request) : send();
  },
};
for (const [name, value] of Object.entries(browser)) Object.defineProperty(globalThis, name, { value, writable: true });

/** From now on, `handle` takes the requests whose path fits. It gets a function that sends one on. */
export const route = (pattern, handle) => rules.unshift({ pattern, handle });
export const mend = () => (rules = []);
export const drop = () => Promise.reject(new TypeError("Failed to fetch"));
export const loseTheAnswer = (send) => send().then(drop);

/** Resolves to the next request that fits, which waits until it is sent or dropped. */
export function hold(pattern) {
  return new Promise((held) =>
    route(pattern, (send) => new Promise((answer) => held({ send: () => answer(send()), drop: () => answer(drop()) }))),
  );
}

beforeEach(() => {
  mend();
  stored.clear();
});

export const reopen = async ({ id }) => new GameState(await readGameAndWin(id), { onChange() {}, animates: () => false });
export const open = async (settings) => reopen(await createGame(settings));
export const type = (state, text) => state.type(text, () => {});
export const tap = (state, move) => state.playIntent(() => ({ moves: [move] }));
export const message = (state) => describeEvent(state).text;

/** As another tab would. */
export const post = ({ id }, action, body = {}) => sendAsPlayer(`POST /games/{id}/${action}`, { path: { id }, body });
export const storedMoves = async ({ id }) => (await sendAsPlayer("GET /games/{id}/moves", { path: { id } })).items.map(({ move }) => move);
