// The list of games keeps up with other tabs and devices.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FILTERS, GameList } from "../../../api/stackpar_api/web/games/list.js";
import { createGame, deleteGame } from "../../../api/stackpar_api/web/games/network.js";
import { route, TOWER } from "./page.mjs";

async function listOf(count) {
  for (let made = 0; made < count; made++) await createGame(TOWER);
  const list = new GameList({ onChange() {}, onCurrentGone() {} });
  await list.show(FILTERS.all);
  return list;
}

const ids = ({ games }) => games.map(({ id }) => id);

test("a game that was deleted elsewhere goes, also from a second page", async () => {
  const list = await listOf(22);
  await list.loadMore();
  const before = ids(list);
  await deleteGame(list.games.at(-1));
  await list.catchUp();
  assert.deepEqual([ids(list), list.hasMore], [before.slice(0, -1), false]);
});

test("a game that a newer one pushes off the page is among the older games", async () => {
  const list = await listOf(20);
  const before = ids(list);
  const { id } = await createGame(TOWER);
  await list.catchUp();
  await list.loadMore();
  assert.deepEqual(ids(list), [id, ...before]);
});

test("a slow list does not bring a deleted game back", async () => {
  const list = await listOf(1);
  route(/^games\?/, async (send) => {
    const answer = await send();
    await list.delete(list.games[0], () => {});
    return answer;
  });
  await list.catchUp();
  assert.deepEqual(ids(list), []);
});
