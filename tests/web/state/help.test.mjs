// Help that has counted is shown, and help that has not is never sent again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drop, loseTheAnswer, mend, message, open, reopen, route, tap, TOWER } from "./page.mjs";

async function withLostHelp(ask, failure = loseTheAnswer) {
  const state = await open(TOWER);
  route(/hint|solution/, failure);
  await ask(state);
  assert.match(message(state), /^No (hint|solution) came\..*If it has counted as help, you will still get it/);
  mend();
  return state;
}

const hint = (state) => state.hint();

test("a lost hint is shown once, when the page reconnects", async () => {
  const state = await withLostHelp(hint);
  await state.catchUp();
  assert.equal(message(state), "This came late. Hint: from peg 0 to peg 2 (0>2). 7 moves to go.");
  assert.ok(!state.isInDoubt);
});

test("a player who has played on gets the hint for the new board", async () => {
  const state = await withLostHelp(hint);
  await tap(state, "0>2");
  assert.ok(state.isInDoubt);
  await state.catchUp();
  assert.match(message(state), /Hint: from peg 0 to peg 1/);
});

test("a hint that never arrived is not asked for again", async () => {
  const state = await withLostHelp(hint, drop);
  await state.catchUp();
  await tap(state, "0>2");
  await state.catchUp();
  assert.deepEqual([state.isInDoubt, (await reopen(state.game)).game.assisted], [false, false]);
});

test("a lost solution is offered, and not played unasked", async () => {
  const state = await withLostHelp((each) => each.toggleSolution());
  await state.catchUp();
  assert.deepEqual([state.lastEvent.kind, state.isShowingSolution], ["solutionLost", false]);
});

test("a hint that never left the browser is not owed, and one that did stays so", async (context) => {
  const [unsent, lost] = [await open(TOWER), await withLostHelp(hint)];
  context.after(() => (navigator.onLine = true));
  navigator.onLine = false;
  route(/hint/, drop);
  for (const state of [unsent, lost]) await state.hint();
  mend();
  for (const state of [unsent, lost]) await state.catchUp();
  assert.deepEqual([unsent.isInDoubt, lost.lastEvent.kind], [false, "hint"]);
});

test("a lost hint is still owed after help in another game", async () => {
  const { game } = await withLostHelp(hint);
  await (await open(TOWER)).hint();
  const state = await reopen(game);
  await state.catchUp();
  assert.match(message(state), /^This came late/);
});

test("a solution that was stopped before it showed is offered, since it has counted", async () => {
  const state = await open(TOWER);
  route(/solution/, (send) => send().then(() => tap(state, "0>2")).then(drop));
  await state.toggleSolution();
  mend();
  await state.catchUp();
  assert.equal(message(state), "The solution was not shown, but has counted as help.");
});
