// Which game a link or a button leads to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createGame, listGames } from "../../../api/stackpar_api/web/games/network.js";
import { gameAfter, gameFor, gameToResume } from "../../../api/stackpar_api/web/games/starting.js";
import { brokenLinkText } from "../../../api/stackpar_api/web/http/words.js";
import { FIRST, TOWER } from "./page.mjs";

const card = (settings) => ({ puzzle: "abacostack", ...settings });

for (const settings of [
  FIRST,
  card({ card: "|BAA||ABB||CCC|" }),
  card({ seed: 42 }),
  card({ seed: 42, par: 10 }),
  { puzzle: "hanoi", target_peg: 2, start: [[1, 2], [], []] },
]) {
  test(`a link to ${JSON.stringify(settings)} returns to its game`, async () => {
    const { id } = await gameFor(settings);
    await createGame(TOWER);
    assert.equal((await gameFor(settings)).id, id);
    assert.equal((await listGames({})).items.length, 2);
  });
}

test("links with one seed and different pars are different puzzles", async () => {
  for (const par of [8, 10]) assert.equal((await gameFor(card({ seed: 42, par }))).par.length, par);
});

test("a link to a size deals anew", async () => {
  assert.notEqual((await gameFor(TOWER)).id, (await gameFor(TOWER)).id);
});

test("the next card keeps the par that a link asked for, or a given card's difficulty", async () => {
  let [byPar, given] = [await gameFor(card({ par: 12 })), await gameFor(FIRST)];
  for (let round = 0; round < 5; round++) {
    [byPar, given] = [await gameAfter(byPar), await gameAfter(given)];
    assert.deepEqual([byPar.par.length, given.card.difficulty], [12, "easy"]);
  }
});

test("the next card is another one even after the only easy card of its size", async () => {
  assert.notEqual((await gameAfter(await gameFor(card({ card: "BA-AB" })))).card.code, "BA-AB");
});

for (const [settings, words] of [
  [card({ card: "AA-AB" }), "A has 3"],
  [{ puzzle: "hanoi", target_peg: 0 }, "Its puzzle is solved before it begins."],
]) {
  test(`a broken link is explained: ${words}`, async () => {
    assert.match(await gameFor(settings).catch(brokenLinkText), RegExp(`^This link does not work.*${words}`));
  });
}

test("a newcomer's cards rise from the lowest par to the highest, and do not end there", async () => {
  const games = [await gameToResume(TOWER)];
  while (games.length < 25) games.push(await gameAfter(games.at(-1)));
  const pars = games.map(({ par }) => par.length);
  assert.deepEqual([pars.slice(0, 4), pars.at(-1)], [[8, 10, 12, 14], 54]);
  assert.deepEqual(pars, [...pars].sort((one, other) => one - other));
});
