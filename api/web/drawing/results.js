// A challenge's results as a table.

import { numberText } from "../words/text.js";
import { make } from "./dom.js";
import { makeName } from "./elements.js";

function bestOf({ best, assisted, attempts }) {
  if (best === null) return [make("span", { class: "faint" }, attempts ? "started" : "–")];
  return [numberText(best), ...(assisted ? [make("small", {}, " with help")] : [])];
}

/** Each column's heading, and what a result has in it. */
function columnsFor(items) {
  if (items.length === 1) return [["Moves", (result) => bestOf(result.items[0])]];
  const total = (name) => (result) => [numberText(result[name])];
  return [
    ["Unaided", total("unaided")],
    ["Solved", total("solved")],
    ["Moves", total("moves")],
    ...items.map(({ number }, index) => [`No. ${number}`, (result) => bestOf(result.items[index])]),
  ];
}

/** The player's own row comes last if it is not among those loaded. */
export function makeResultsTable(challenge, { items: results, me }) {
  const columns = columnsFor(challenge.items);
  const isMine = ({ player }) => player.id === me?.player.id;
  const row = (result) =>
    make(
      "tr",
      { class: isMine(result) ? "mine" : null },
      make("td", {}, numberText(result.rank)),
      make("th", { scope: "row", title: result.player.name }, makeName(result.player.name), isMine(result) ? make("small", {}, " you") : ""),
      ...columns.map(([, cellOf]) => make("td", {}, ...cellOf(result))),
    );
  const headings = ["Rank", "Player", ...columns.map(([heading]) => heading)];
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)))),
    make("tbody", {}, ...results.map(row), ...(me && !results.some(isMine) ? [row(me)] : [])),
  );
}
