// One request, with its retries and its time limit. Whatever goes wrong comes out as a Problem.

import { firstOf, pause } from "../page/time.js";
import { noteServerTime } from "./clock.js";
import { beginWaiting } from "./waiting.js";

/** @import { ProblemDocument, With } from "../schemas.d.ts" */
/** @import { Answer, Inputs, Route } from "./routes.d.ts" */

/**
 * @typedef {object} SendOptions
 * @property {string} [token]
 * @property {Record<string, string>} [headers]
 * @property {number} [seconds] The limit for all tries together, since the server last said that it is full.
 * @property {AbortSignal} [signal] Gives up sooner.
 * @property {boolean} [background] The player did not ask for it, so it is not shown as waiting.
 * @property {boolean} [retry]
 * @property {string} [fileType] An answer of this type comes as a Blob.
 */

/** @typedef {RequestInit & { signal: AbortSignal, fileType?: string }} FetchOptions */

const RETRY_PAUSES = [300, 1000, 2500];
const TEMPORARY_CODES = ["offline", "no_answer", "server_down", "database_unavailable", "rate_limited"];
const FULL_CODES = ["solver_busy", "server_busy"];

/** The service's problem document, or a code of the page's own for the lack of one. */
export class Problem extends Error {
  /** Whether the service may have done what was asked all the same. */
  mayHaveActed = false;

  /** @param {With<Partial<ProblemDocument>, "code">} problem @param {number} [retryAfter] In seconds. */
  constructor({ code, detail = code, status = 0 }, retryAfter = 5) {
    super(detail);
    this.code = code;
    this.status = status;
    this.retryAfter = retryAfter;
  }

  /** Whether the service has done nothing, for want of room just now. */
  get isFull() {
    return FULL_CODES.includes(this.code) || (this.code === "rate_limited" && this.retryAfter <= 1);
  }

  /** Whether the same request may well work in a moment. */
  get isTemporary() {
    return TEMPORARY_CODES.includes(this.code);
  }
}

/** For a `catch` that handles problems, and must not swallow a bug. @param {unknown} error */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

/** @param {unknown} error @param {string} code */
export const hasCode = (error, code) => error instanceof Problem && error.code === code;

/** @param {string} url @param {FetchOptions} request @returns {Promise<unknown>} */
async function sendOnce(url, { fileType, ...request }) {
  const wasOnline = navigator.onLine;
  let response, text;
  try {
    response = await fetch(url, request);
    // As text, a file would lose its byte-order mark.
    if (response.ok && fileType && response.headers.get("Content-Type")?.startsWith(fileType)) return await response.blob();
    text = await response.text();
  } catch {
    // A request that had to be given up was under way, whatever the browser thinks of its network.
    throw new Problem({ code: wasOnline || request.signal.aborted ? "no_answer" : "offline" });
  }
  const { ok, status, headers } = response;
  noteServerTime(headers);
  if (status === 204) return null;
  const answer = parsed(text);
  if (answer && ok) return answer;
  if (answer?.code && headers.get("Content-Type")?.startsWith("application/problem+json")) {
    throw new Problem(answer, Number(headers.get("Retry-After")) || undefined);
  }
  // Something in between has answered, such as a proxy or a hotel's sign-in page.
  throw new Problem({ code: status >= 500 ? "server_down" : "intercepted", status });
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * A server that is full is asked again for as long as the request lasts. That is safe even where a retry is not.
 * @param {string} url
 * @param {FetchOptions} request
 * @param {{ retry: boolean, background: boolean, onFull: (milliseconds: number) => void }} options
 */
async function sendUntilAnswered(url, request, { retry, background, onFull }) {
  const pauses = [...RETRY_PAUSES];
  let mayHaveActed = false;
  for (;;) {
    try {
      return await sendOnce(url, request);
    } catch (error) {
      const problem = asProblem(error);
      const { isFull } = problem;
      mayHaveActed ||= problem.code === "no_answer" || (problem.status >= 500 && !isFull);
      problem.mayHaveActed = mayHaveActed;
      // By chance, or a whole class would come back in the same instant.
      const wait = isFull ? problem.retryAfter * (1000 + 500 * Math.random()) : problem.isTemporary && pauses.shift();
      if (!wait || !(retry || (isFull && !background))) throw problem;
      if (isFull) onFull(wait);
      await pause(wait, request.signal);
      if (request.signal.aborted) throw problem;
    }
  }
}

/**
 * Relative, so that a proxy may add a prefix. Leaves out what is null, such as the cursor of a first page.
 * @template {Route} R
 * @param {R} route @param {Inputs<R> & { path?: object, query?: object }} inputs
 */
export function urlOf(route, { path, query }) {
  const values = new Map(Object.entries(path ?? {}));
  const url = route.replace(/^\w+ \//, "").replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(values.get(name))));
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== null);
  const search = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  return search ? `${url}?${search}` : url;
}

/**
 * @template {Route} R
 * @param {R} route @param {Inputs<R>} inputs @param {SendOptions} [options] @returns {Promise<Answer<R>>}
 */
export async function send(route, inputs, options = {}) {
  const { token, seconds = 10, signal, background = false, retry = !background } = options;
  const [method] = route.split(" ");
  const { body } = inputs;
  const headers = {
    ...options.headers,
    // Not as Authorization, which the browser may need for a proxy's password.
    ...(token && { "X-API-Key": token }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const deadline = new AbortController();
  const giveUp = () => deadline.abort();
  let timeLimit = setTimeout(giveUp, seconds * 1000);
  const waiting = background ? null : beginWaiting(giveUp);
  /** The player is told, and can give up, so the time limit begins anew. @param {number} wait */
  const onFull = (wait) => {
    if (!waiting) return;
    waiting.noteFull();
    clearTimeout(timeLimit);
    timeLimit = setTimeout(giveUp, wait + seconds * 1000);
  };
  const either = signal ? firstOf(signal, deadline.signal) : deadline.signal;
  try {
    const request = { method, headers, body: JSON.stringify(body), signal: either, fileType: options.fileType };
    return /** @type {Answer<R>} */ (await sendUntilAnswered(urlOf(route, inputs), request, { retry, background, onFull }));
  } finally {
    clearTimeout(timeLimit);
    waiting?.end();
  }
}
