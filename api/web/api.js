// Talking to the service: as a player of one's own, and so that no retry plays twice.

import { byId, pause } from "./dom.js";
import { recall, remember } from "./memory.js";

const RETRY_PAUSES = [300, 1000, 2500];

/** A problem document, or the lack of any answer. */
export class Problem extends Error {
  constructor({ code, detail }) {
    super(detail);
    this.code = code;
  }
}

async function sendOnce(path, options) {
  let response, answer;
  try {
    response = await fetch(path, options);
    answer = await response.json();
  } catch {
    throw new Problem({ code: "no_answer", detail: "The server cannot be reached. Try again." });
  }
  if (!response.ok) throw new Problem(answer);
  return answer;
}

async function send(path, { token, body, headers = {}, retryPauses = RETRY_PAUSES }) {
  // Not as Authorization, which the browser may need for a proxy's password.
  const options = { headers: { ...headers, ...(token && { "X-API-Key": token }) } };
  if (body) {
    // Every try carries the same key, so the service acts on one of them at most.
    options.headers["Idempotency-Key"] = crypto.getRandomValues(new Uint32Array(4)).join("-");
    options.headers["Content-Type"] = "application/json";
    Object.assign(options, { method: "POST", body: JSON.stringify(body) });
  }
  for (const milliseconds of retryPauses) {
    try {
      return await sendOnce(path, options);
    } catch (problem) {
      if (!["no_answer", "database_unavailable", "rate_limited"].includes(problem.code)) throw problem;
      await pause(milliseconds);
    }
  }
  return sendOnce(path, options);
}

/** Resolves to the key, or to null if the player closes the dialog. */
function askForSignUpKey(wrongBefore) {
  const dialog = byId("sign-up");
  byId("sign-up-detail").textContent = wrongBefore
    ? "That key was not right."
    : "Ask whoever runs it for the key.";
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? dialog.querySelector("input").value : null);
  });
}

async function signUp(key) {
  try {
    // A token is never kept for a retry, so a second try would make a second player.
    return (await send("players", { token: key, body: { name: "Web player" }, retryPauses: [] })).token;
  } catch (problem) {
    const nextKey = problem.code === "unauthorized" && (await askForSignUpKey(Boolean(key)));
    if (!nextKey) throw problem;
    return signUp(nextKey);
  }
}

/** The browser's token. The lock makes tabs that open together share one player. */
function playerToken(refusedToken) {
  const findOrMake = async () => {
    if (!recall("token") || recall("token") === refusedToken) remember("token", await signUp());
    return recall("token");
  };
  return navigator.locks ? navigator.locks.request("stackpar.token", findOrMake) : findOrMake();
}

async function sendAsPlayer(path, options) {
  const token = await playerToken();
  try {
    return await send(path, { ...options, token });
  } catch (problem) {
    if (problem.code !== "unauthorized") throw problem;
    return send(path, { ...options, token: await playerToken(token) });
  }
}

export const get = (path) => sendAsPlayer(path, {});

export const post = (path, body) => sendAsPlayer(path, { body });

/** Acts on a game only if it is still at the version that the player sees. */
export const act = (game, action, body = {}) =>
  sendAsPlayer(`games/${game.id}/${action}`, { body, headers: { "If-Match": `"${game.version}"` } });
