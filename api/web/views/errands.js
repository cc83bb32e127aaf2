// What a button on a sheet asks of the service.

import { say } from "../drawing/notice.js";
import { asProblem } from "../network/http.js";
import { problemText } from "../words/problems.js";
import { remediesFor } from "./trouble.js";

/**
 * Returns `errand(failure, task)`, which makes a button's action of a task. Errands run one at a time. One that
 * fails says its `failure` and why, and one that resolves to a sentence says that.
 */
export function errandsUntil(signal) {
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
        if (!signal.aborted) say({ text: `${failure} ${problemText(problem)}`, tone: "bad" }, remediesFor(problem));
      } finally {
        isUnderWay = false;
      }
    };
}
