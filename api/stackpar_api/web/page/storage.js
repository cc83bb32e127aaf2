// What the browser remembers between visits. Where storage is forbidden, it lasts for this one.

/** @import { OwedHelp } from "../play/memory.js" */
/** @import { OtherPlayer } from "../players/state.js" */
/** @import { ChallengeEntry } from "../schemas.d.ts" */

/** @typedef {{ position: string, moves: string[] }} Undone */

/**
 * The keys are in players' browsers, so they keep their names.
 * @typedef {object} Stored
 * @property {string} token
 * @property {string} game The id of the game that was open last.
 * @property {string} guided The id of the game whose moves are coloured.
 * @property {Record<string, Undone>} undone By game.
 * @property {Record<string, string[]>} hints By game.
 * @property {Record<string, ChallengeEntry & { isPractice?: boolean }>} entries By game.
 * @property {string} tutorial The id of the game that teaches. Empty once that is over.
 * @property {Record<string, OwedHelp | null>} owedHelp By game.
 * @property {string} deleted The id of the game that was deleted last, for other tabs to hear of.
 * @property {boolean} wayBack Whether the player has been given a link to get back in.
 * @property {boolean} namesHidden On the projector.
 * @property {Record<string, number>} beaten The best known lengths that wins have beaten.
 * @property {OtherPlayer[]} aside The players that this browser has switched away from.
 */

const GAMES_REMEMBERED = 50;

/** @type {Partial<Stored>} */
const fallback = {};
/** @type {Map<string, Promise<unknown>>} */
const queues = new Map();

/**
 * @template {keyof Stored} Name
 * @param {Name} name @returns {Stored[Name] | undefined}
 */
export function readStored(name) {
  try {
    return JSON.parse(localStorage.getItem(`stackpar.${name}`) ?? "null") ?? fallback[name];
  } catch {
    return fallback[name];
  }
}

/**
 * @template {keyof Stored} Name
 * @param {Name} name @param {Stored[Name] | null} value
 */
export function store(name, value) {
  try {
    localStorage.setItem(`stackpar.${name}`, JSON.stringify(value));
  } catch {
    fallback[name] = value ?? undefined;
  }
}

/**
 * Keeps a value for one game, beside those of the games that were played last.
 * @template {"undone" | "hints" | "entries" | "owedHelp"} Name
 * @param {Name} name @param {string} id @param {Stored[Name][string]} value
 */
export function storeForGame(name, id, value) {
  const others = Object.entries(readStored(name) ?? {}).filter(([other]) => other !== id);
  store(name, /** @type {Stored[Name]} */ (Object.fromEntries([...others, [id, value]].slice(-GAMES_REMEMBERED))));
}

/**
 * Calls the listener with the value from before, whenever another tab stores a new one.
 * @param {keyof Stored} name @param {(before: unknown) => void} listener
 */
export function onChangedElsewhere(name, listener) {
  addEventListener("storage", ({ key, oldValue }) => key === `stackpar.${name}` && listener(JSON.parse(oldValue ?? "null")));
}

/**
 * Runs tasks of one name in turn: across tabs where the browser has locks, else within this one.
 * @template T
 * @param {string} name @param {() => Promise<T>} task @returns {Promise<T>}
 */
export async function withLock(name, task) {
  if (navigator.locks) return navigator.locks.request(`stackpar.${name}`, task);
  const result = (queues.get(name) ?? Promise.resolve()).then(task, task);
  queues.set(name, result);
  return result;
}
