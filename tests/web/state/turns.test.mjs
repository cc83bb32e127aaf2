// What the page says of turns, wins and reviews.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loadReview, ReviewState } from "../../../api/stackpar_api/web/reviews/state.js";
import { describeStep, reviewSummary } from "../../../api/stackpar_api/web/reviews/words.js";
import { FIRST, FIRST_SOLUTION, message, open, post, reopen, route, storedMoves, tap, TOWER, type } from "./page.mjs";

async function win(state) {
  for (const move of FIRST_SOLUTION) await tap(state, move);
  return state;
}

/** Resolves once the first move of the solution is shown. */
async function showSolution(state) {
  const ended = state.toggleSolution();
  while (!state.frame) await new Promise(setImmediate);
  return { ended };
}

test("a turn that passes through the goal says how to win", async () => {
  const state = await open(FIRST);
  await type(state, "1u 1l 2u 2l 1d");
  await type(state, "0r 1r 2d 3u");
  assert.match(message(state), /passed through the goal and left it.*Undo 1 move to win/);
  await state.undo();
  assert.match(message(state), /Solved in 8 moves/);
});

test("a typo or a peg too many gets advice for players, and not for programs", async () => {
  const state = await open(TOWER);
  await type(state, "up,  down");
  assert.match(message(state), /^Played nothing\. 'up' is not a move\. Type [^{]*such as 0>2\./);
  await type(state, "1>3");
  assert.equal(message(state), "Played nothing. Refused 1>3: the pegs are 0, 1 and 2.");
});

const INPUT = {
  "a double click on Undo": (state) => Promise.all([state.undo(), state.undo()]),
  Reset: (state) => state.reset(async () => true),
  Hint: (state) => state.hint(),
};
for (const [name, press] of Object.entries(INPUT)) {
  test(`${name} during a showing only stops it`, async () => {
    const state = await open(FIRST);
    await tap(state, "1u");
    const { ended } = await showSolution(state);
    await Promise.all([press(state), ended]);
    assert.equal(message(state), "Your game is as you left it.");
    assert.deepEqual(await storedMoves(state.game), ["1u"]);
  });
}

test("a win after a hint is with help, also after a reload", async () => {
  const state = await open(FIRST);
  await state.hint();
  for (const each of [await win(state), await reopen(state.game)]) assert.match(message(each), /Solved in 8 moves, with help\./);
});

test("an unaided win stays one after watching the solution and a reload", async () => {
  const state = await win(await open(FIRST));
  const { ended } = await showSolution(state);
  await Promise.all([state.toggleSolution(), ended]);
  const again = await reopen(state.game);
  assert.deepEqual([again.game.assisted, state.win.assisted, again.win.assisted], [true, false, false]);
});

async function reviewOf({ game }) {
  const { signal } = new AbortController();
  const latest = (await reopen(game)).game;
  return new ReviewState(await loadReview(latest, signal), { onChange() {}, signal });
}

test("a move that an unproven hint gave is not blamed", async () => {
  const state = await open(TOWER);
  route(/hint/, async (send) => new Response(JSON.stringify({ ...(await (await send()).json()), move: "0>1", optimal: false })));
  await state.hint();
  await state.playHint();
  await tap(state, "1>0");
  const review = await reviewOf(state);
  assert.equal(reviewSummary(review), "2 moves lost so far. Hints that were not proven cost 1 move. The first mistake was move 2.");
  assert.match(describeStep(review).text, /came from a hint, and is no mistake of yours/);
});

test("a return to an earlier board is waste without any proof", async () => {
  const state = await open({ puzzle: "abacostack", card: "DEC-AEA-CDB-DBE-CBA" });
  await post(state.game, "sequence", { moves: "1u 2u 1l 0r 2d 1l", max_moves: 6 });
  route(/review/, (send, request) => {
    request.body = JSON.stringify({ ...JSON.parse(request.body), seconds: 0.1 });
    return send();
  });
  const review = await reviewOf(state);
  assert.match(reviewSummary(review), /^At least 4 moves lost, by returning to an earlier board\. Whether there are more is not known: 2 of 6 moves/);
  await review.goTo(1);
  assert.match(describeStep(review).text, /Move 2, lift from stack 2 \(2u\), began a detour that wasted 4 moves\./);
});

test("what was undone can be redone only from where it was left", async () => {
  const state = await open(FIRST);
  await tap(state, "1u");
  await state.undo();
  assert.ok(state.canRedo);
  await post(state.game, "moves", { move: "2u" });
  await state.catchUp();
  assert.ok(!state.canRedo);
});

for (const [what, solved, losses, summary] of [
  ["a longer win", true, [null, null, 0], "At least 2 moves lost. Where is not known: 2 of 3 moves could not be judged."],
  ["an unfinished game", false, [null, null, 0], "It is not known whether any move was lost: 2 of 3 moves could not be judged."],
  ["one proven mistake", false, [null, 0, 1], "At least 1 move lost. Whether there are more is not known: 1 of 3 moves could not be judged."],
]) {
  test(`an unproven review of ${what} says once what is known and what is not`, () => {
    const totals = { solved, move_count: 3, lost: 2, exact: false };
    assert.equal(reviewSummary({ totals, moves: losses.map((lost) => ({ lost, detour: 0 })) }), summary);
  });
}

test("a review after resets is of the last attempt that has moves", async () => {
  const state = await open(TOWER);
  await post(state.game, "reset");
  assert.equal(await loadReview((await reopen(state.game)).game), null);
  await post(state.game, "sequence", { moves: "0>1 1>2" });
  for (let count = 0; count < 2; count++) await post(state.game, "reset");
  assert.equal((await reviewOf(state)).length, 2);
});
