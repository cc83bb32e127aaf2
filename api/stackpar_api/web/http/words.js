// Problems, for players. The service's `detail` is often for programmers, and names routes and fields.

/** @import { Problem } from "./send.js" */

/** @type {Record<string, string | undefined>} */
const WORDS = {
  offline: "You are offline.",
  no_answer: "The server did not answer.",
  server_down: "The server is not available just now.",
  intercepted: "Something between you and the server stopped the request. Reloading the page may help.",
  database_unavailable: "The server cannot reach its saved games just now.",
  solver_busy: "The server is busy with other searches. Try again in a moment.",
  server_busy: "The server is busy. Try again in a moment.",
  rate_limited: "The server is getting too many requests. Try again in a moment.",
  unauthorized: "The server does not recognise this browser’s player. If it was signed out, a new link from your other device signs it in again.",
  key_needed: "You need this server’s sign-up key to play.",
  game_not_found: "That game is not here. It was deleted, or it belongs to another browser.",
  challenge_not_found: "That challenge is not here. It was deleted, or part of its link is missing.",
  challenge_deleted: "This challenge has been deleted, and its results with it. Your games stay.",
  wrong_code: "Check the code, which looks like K7QM-2XPD. It works only while its challenge is open.",
  too_many_codes: "There were too many wrong codes. Wait a little, or use the link or the QR code.",
  entrant_not_found: "That player is no longer in this challenge.",
  challenge_closed: "This challenge has closed.",
  not_the_maker: "Only whoever made this challenge can change it.",
  share_not_found: "This game is no longer shared, or part of its link is missing.",
  is_a_maker: "That player has made a challenge, so only their own link to get back in signs them in.",
  too_many_tokens: "You have as many devices as a player may. Sign one out first.",
  last_token: "It is your only device, and so the only way to your games.",
  device_link_gone: "For safety, a link from another device is not kept in the address bar. Nothing has changed here.",
  device_link_refused: "Its device was signed out, or part of it is missing. Make a new link on your other device.",
  stale_version: "This game is being played elsewhere too.",
  game_over: "This game is over. Reset it to play again.",
  invalid_request: "The server could not read that.",
  body_too_large: "That is too long to send.",
};

/** @type {Record<string, string | undefined>} */
const LINK_WORDS = {
  invalid_request: "It asks for a puzzle or a setting that is not on offer.",
  invalid_board: "Its blocks do not make a board.",
  already_solved: "Its puzzle is solved before it begins.",
};

/** @param {{ code: string }} problem */
export const problemText = ({ code }) => WORDS[code] ?? "Something went wrong on the server.";

/** @param {Problem} problem */
export function brokenLinkText({ code, message }) {
  // What the service says of a card's beads is plain enough, but not its advice on how to send one.
  const aboutTheCard = ["invalid_card", "goal_impossible"].includes(code) && message.replace(/ Write .*/, "");
  return `This link does not work. ${aboutTheCard || (LINK_WORDS[code] ?? LINK_WORDS.invalid_request)}`;
}
