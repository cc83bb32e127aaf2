// A challenge's results as a table.

import { make, makeButton } from "../page/dom.js";
import { makeName } from "../page/elements.js";
import { isolated, tagsIn } from "../page/names.js";
import { numberText } from "../page/words.js";

/** @import { Child } from "../page/dom.js" */
/** @import { ChallengeItem, ItemResult, Result } from "../schemas.d.ts" */
/** @import { ChallengeActions } from "./drawing.js" */
/** @import { ChallengeState } from "./state.js" */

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
 * The player's own row comes last if it is not among those shown.
 * @param {ChallengeState} state @param {ChallengeActions} actions
 */
export function makeResultsTable({ challenge, results, shown }, { renameEntrant, removeEntrant }) {
  const [{ me }, tagOf] = [results, tagsIn(results)];
  /** @param {Result} result */
  const called = ({ player }) => isolated(player.name) + tagOf(player);
  /** @param {Result} result */
  const tools = (result) => [
    makeButton({ class: "link", "aria-label": `Rename ${called(result)}` }, () => renameEntrant(result.player, called(result)), "Rename"),
    makeButton({ class: "link risky", "aria-label": `Remove ${called(result)}` }, () => removeEntrant(result.player, called(result)), "Remove"),
  ];
  /** @type {Column[]} */
  const columns = challenge.mine ? [...columnsFor(challenge.items), ["Change", tools]] : columnsFor(challenge.items);
  /** @param {Result} result */
  const isMine = ({ player }) => player.id === me?.player.id;
  /** @param {Result} result */
  const row = (result) => {
    const marks = tagOf(result.player) + (isMine(result) ? " you" : "");
    return make(
      "tr",
      { class: isMine(result) ? "mine" : null, "data-player": result.player.id },
      make("td", {}, numberText(result.rank)),
      make("th", { scope: "row", title: called(result) }, makeName(result.player.name), marks && make("small", {}, marks)),
      ...columns.map(([, cellOf]) => make("td", {}, ...cellOf(result))),
    );
  };
  const headings = ["Rank", "Player", ...columns.map(([heading]) => heading)];
  return make(
    "table",
    { class: challenge.mine ? "with-tools" : null },
    make("thead", {}, make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)))),
    make("tbody", {}, ...shown.map(row), me && !shown.some(isMine) && row(me)),
  );
}
