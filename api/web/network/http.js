// One request, with its retries and its time limit. Whatever goes wrong comes out as a Problem.

import { pause } from "../time.js";
import { beginWaiting } from "./waiting.js";

const RETRY_PAUSES = [300, 1000, 2500];
const TEMPORARY_CODES = ["offline", "no_answer", "server_down", "database_unavailable", "rate_limited"];

/** The service's problem document, or a code of the page's own for the lack of one. */
export class Problem extends Error {
  /** Whether the service may have done what was asked all the same. */
  mayHaveActed = false;

  constructor({ code, detail = code, status = 0 }) {
    super(detail);
    Object.assign(this, { code, status });
  }

  /** Whether the same request may well work in a moment. */
  get isTemporary() {
    return TEMPORARY_CODES.includes(this.code);
  }
}

/** For a `catch` that handles problems, and must not swallow a bug. */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

async function sendOnce(path, { fileType, ...request }) {
  const codeIfUnanswered = navigator.onLine ? "no_answer" : "offline";
  let response, text;
  try {
    response = await fetch(path, request);
    // As text, a file would lose its byte-order mark.
    if (response.ok && fileType && response.headers.get("Content-Type")?.startsWith(fileType)) return await response.blob();
    text = await response.text();
  } catch {
    throw new Problem({ code: codeIfUnanswered });
  }
  const { ok, status, headers } = response;
  if (status === 204) return null;
  const answer = parsed(text);
  if (answer && ok) return answer;
  if (answer?.code && headers.get("Content-Type")?.startsWith("application/problem+json")) throw new Problem(answer);
  // Something in between has answered, such as a proxy or a hotel's sign-in page.
  throw new Problem({ code: status >= 500 ? "server_down" : "intercepted", status });
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

async function sendUntilAnswered(path, request, retryPauses) {
  let mayHaveActed = false;
  for (let retries = 0; ; retries++) {
    try {
      return await sendOnce(path, request);
    } catch (error) {
      const problem = asProblem(error);
      mayHaveActed ||= problem.code === "no_answer" || problem.status >= 500;
      problem.mayHaveActed = mayHaveActed;
      if (!problem.isTemporary || retries === retryPauses.length) throw problem;
      await pause(retryPauses[retries], request.signal);
      if (request.signal.aborted) throw problem;
    }
  }
}

/**
 * Resolves to the answer's JSON, or to a Blob if it is of the `fileType`.
 * `seconds` limits all tries together, and `signal` gives up sooner.
 * A `background` request is one that the player did not ask for, and is not shown as waiting.
 */
export async function send(path, options = {}) {
  const { method = "GET", body, token, seconds = 10, signal, background = false, retry = !background } = options;
  const headers = {
    ...options.headers,
    // Not as Authorization, which the browser may need for a proxy's password.
    ...(token && { "X-API-Key": token }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const deadline = new AbortController();
  const giveUp = () => deadline.abort();
  const timeLimit = setTimeout(giveUp, seconds * 1000);
  const endWaiting = background ? null : beginWaiting(giveUp);
  const either = signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal;
  try {
    const request = { method, headers, body: JSON.stringify(body), signal: either, fileType: options.fileType };
    return await sendUntilAnswered(path, request, retry ? RETRY_PAUSES : []);
  } finally {
    clearTimeout(timeLimit);
    endWaiting?.();
  }
}
