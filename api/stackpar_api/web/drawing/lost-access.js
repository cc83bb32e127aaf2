// How a challenge's maker gets back in, once their browser has forgotten them.

import { make } from "./dom.js";

/** @param {string} question @param {string} [id] The challenge's, if it is known. */
export function makeLostAccess(question, id) {
  const options = id ? ` --sign-in ${id}` : "";
  const steps = make(
    "div",
    { class: "lines" },
    make("p", {}, "Open your link to get back in. If you have none, run this in Stackpar’s folder on the server’s computer:"),
    make("p", {}, make("code", {}, `.venv/bin/stackpar challenges${options}`)),
    make("p", {}, "On Windows, begin it with ", make("code", {}, ".venv\\Scripts\\stackpar"), id ? ". It prints a link that signs you in." : ". It tells you the next step."),
  );
  return make("details", {}, make("summary", {}, question), steps);
}
