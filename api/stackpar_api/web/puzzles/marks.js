// What can be said of a move. Each verdict has a sign, so that none rests on its colour.

import { make } from "../page/dom.js";

/** @import { Attributes } from "../page/dom.js" */

/** @typedef {keyof typeof VERDICTS} Verdict */

export const VERDICTS = {
  closer: { sign: "✓", name: "Closer" },
  promising: { sign: "✓?", name: "Best known way" },
  level: { sign: "=", name: "No closer" },
  further: { sign: "✕", name: "Further" },
  unknown: { sign: "?", name: "Not proven" },
};

/**
 * A verdict's badge. Whoever cannot see it is told the same in words nearby.
 * @param {Verdict} verdict @param {string} [label] @param {Attributes} [attributes]
 */
export function makeMark(verdict, label = "", attributes = {}) {
  const all = { class: "mark", "data-verdict": verdict, "aria-hidden": true, ...attributes };
  return make("span", all, label + VERDICTS[verdict].sign);
}
