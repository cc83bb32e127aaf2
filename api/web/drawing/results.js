// A challenge's results as a table.

import { numberText } from "../words/text.js";
import { make } from "./dom.js";
import { makeName } from "./elements.js";

/** @import { Challenge, ChallengeItem, ItemResult, Result, ResultPage } from "../schemas.d.ts" */
/** @import { Child } from "./dom.js" */

/** @typedef {[heading: string, cellOf: (result: Result) => Child[]]} Column */

/** @param {ItemResult} result */
function bestOf({ best, assisted, attempts }) {
  if (best === null) return [make("span", { class: "faint" }, attempts ? "started" : "–")];
  return [numberText(best), assisted && make("small", {}, " with help")];
}

/** @param {ChallengeItem[]} items @returns {Column[]} */
function columnsFor(items) {
  if (items.length === 1) return [["Moves", (result) => bestOf(result.items[0])]];
  /** @type {Column[]} */
  const perItem = items.map(({ number }, index) => [`No. ${number}`, (result) => bestOf(result.items[index])]);
  return [
    ["Unaided", ({ unaided }) => [numberText(unaided)]],
    ["Solved", ({ solved }) => [numberText(solved)]],
    ["Moves", ({ moves }) => [numberText(moves)]],
    ...perItem,
  ];
}

/**
 * The player's own row comes last if it is not among those loaded.
 * @param {Challenge} challenge @param {ResultPage} page
 */
export function makeResultsTable(challenge, { items: results, me }) {
  const columns = columnsFor(challenge.items);
  /** @param {Result} result */
  const isMine = ({ player }) => player.id === me?.player.id;
  /** @param {Result} result */
  const row = (result) =>
    make(
      "tr",
      { class: isMine(result) ? "mine" : null },
      make("td", {}, numberText(result.rank)),
      make("th", { scope: "row", title: result.player.name }, makeName(result.player.name), isMine(result) && make("small", {}, " you")),
      ...columns.map(([, cellOf]) => make("td", {}, ...cellOf(result))),
    );
  const headings = ["Rank", "Player", ...columns.map(([heading]) => heading)];
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)))),
    make("tbody", {}, ...results.map(row), me && !results.some(isMine) && row(me)),
  );
}
