// What a button asks of the service.

import { say } from "../drawing/message.js";
import { asProblem } from "../network/http.js";
import { problemText } from "../words/problems.js";
import { recoveryButtons } from "./problems.js";

/**
 * Returns a function that makes a button's action of a task. Its actions run one at a time.
 * @param {AbortSignal} signal
 */
export function actionsUntil(signal) {
  let isUnderWay = false;

  /**
   * A task that fails says its `failure` and why, and one that resolves to a sentence says that.
   * @template {unknown[]} Values
   * @param {string} failure
   * @param {(...values: Values) => Promise<string | void>} task
   * @returns {(...values: Values) => Promise<void>}
   */
  function action(failure, task) {
    return async (...values) => {
      if (isUnderWay || signal.aborted) return;
      isUnderWay = true;
      say({ text: "" });
      try {
        const text = await task(...values);
        if (text && !signal.aborted) say({ text, tone: "note" });
      } catch (error) {
        const problem = asProblem(error);
        if (!signal.aborted) say({ text: `${failure} ${problemText(problem)}`, tone: "bad" }, recoveryButtons(problem));
      } finally {
        isUnderWay = false;
      }
    };
  }

  return action;
}
