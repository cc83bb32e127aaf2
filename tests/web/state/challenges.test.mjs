// What the page knows of a challenge, and of a game's place in it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Entry } from "../../../api/stackpar_api/web/challenges/entry.js";
import { changeChallenge, createChallenge, deleteChallenge, joinItem } from "../../../api/stackpar_api/web/challenges/network.js";
import { ChallengeState } from "../../../api/stackpar_api/web/challenges/state.js";
import { describeEntry } from "../../../api/stackpar_api/web/challenges/words.js";
import { drop, hold, mend, reopen, route, tap } from "./page.mjs";

const ONE_BLOCK = { puzzle: "hanoi", blocks: 1 };
const newChallenge = () => createChallenge({ name: "Lesson", puzzles: [ONE_BLOCK, ONE_BLOCK] });

async function entered() {
  const challenge = await newChallenge();
  const state = await reopen(await joinItem(challenge, challenge.items[0]));
  const entry = Entry.of(state.game, () => {});
  await entry.refresh();
  return { challenge, state, entry };
}

async function fateOfAWin({ state, entry }) {
  await tap(state, "0>2");
  entry.follow(state.win);
  assert.equal(entry.fateOf(state.game, state.win), "unknown");
  await entry.refresh();
  return entry.fateOf(state.game, state.win);
}

for (const [fate, change] of Object.entries({
  counts: async () => {},
  late: (challenge) => changeChallenge(challenge, { closed: true }),
  deleted: deleteChallenge,
})) {
  test(`a win is not judged until the challenge is read again, and then: ${fate}`, async () => {
    const game = await entered();
    await change(game.challenge);
    assert.equal(await fateOfAWin(game), fate);
  });
}

test("an entry that cannot be read says so, and recovers", async () => {
  const { state, entry } = await entered();
  route(/challenges/, drop);
  await entry.refresh();
  assert.match(describeEntry(entry, state.game).text, /does not say just now/);
  mend();
  await entry.refresh();
  assert.equal(describeEntry(entry, state.game).text, "The challenge is open. A win counts.");
});

test("a slow look at a challenge does not undo a change", async () => {
  const state = await ChallengeState.load((await newChallenge()).id, () => {});
  const held = hold(/results/);
  const slow = state.refresh();
  const request = await held;
  mend();
  await state.change({ name: "Renamed" });
  request.send();
  await slow;
  assert.equal(state.challenge.name, "Renamed");
});
