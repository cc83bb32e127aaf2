// What a button asks of the service.

import { say } from "../drawing/message.js";
import { asProblem } from "../network/http.js";
import { problemText } from "../words/problems.js";
import { recoveryButtons } from "./problems.js";

/**
 * Returns `action(failure, task)`, which makes a button's action of a task. Actions run one at a time. One that
 * fails says its `failure` and why, and one that resolves to a sentence says that.
 */
export function actionsUntil(signal) {
  let isUnderWay = false;
  return (failure, task) =>
    async (...values) => {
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
