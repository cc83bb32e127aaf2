import { VERDICTS } from "../words/verdicts.js";
import { make } from "./dom.js";

/** @import { Verdict } from "../words/verdicts.js" */
/** @import { Attributes } from "./dom.js" */

/**
 * A verdict's badge. Whoever cannot see it is told the same in words nearby.
 * @param {Verdict} verdict @param {string} [label] @param {Attributes} [attributes]
 */
export function makeMark(verdict, label = "", attributes = {}) {
  const all = { class: "mark", "data-verdict": verdict, "aria-hidden": true, ...attributes };
  return make("span", all, label + VERDICTS[verdict].sign);
}
