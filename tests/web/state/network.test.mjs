// The page tells the truth when the network fails, and plays nothing unasked.

import assert from "node:assert/strict";
import { test } from "node:test";
import { listGames } from "../../../api/stackpar_api/web/games/network.js";
import { dealGame, gameAfter } from "../../../api/stackpar_api/web/games/starting.js";
import { playerToken } from "../../../api/stackpar_api/web/http/sign-up.js";
import { drop, FIRST, hold, loseTheAnswer, mend, message, open, post, route, storedMoves, tap, TOWER, type } from "./page.mjs";

test("a move whose answer is lost plays once", async () => {
  const state = await open(FIRST);
  route(/sequence/, (send) => (mend(), loseTheAnswer(send)));
  await tap(state, "1u");
  assert.match(message(state), /^Move 1: lift from stack 1/);
  assert.deepEqual(await storedMoves(state.game), ["1u"]);
});

test("input behind a failure is discarded with a notice", async () => {
  const state = await open(TOWER);
  route(/games/, drop);
  await Promise.all([tap(state, "0>2"), tap(state, "0>1")]);
  assert.match(message(state), /The server did not answer\..*What you entered after that was discarded/);
  mend();
  await state.catchUp();
  assert.match(message(state), /Connected again\. What you did has not got through so far.*discarded/);
  assert.deepEqual(await storedMoves(state.game), []);
  await tap(state, "0>1");
  assert.match(message(state), /Move 1: from peg 0 to peg 1/);
});

test("input behind a refused move is discarded too", async () => {
  const state = await open(TOWER);
  await Promise.all(["0>2", "0>2", "0>1"].map((move) => tap(state, move)));
  assert.match(message(state), /larger than that of peg 2\. What you entered after that was discarded/);
  assert.deepEqual(await storedMoves(state.game), ["0>2"]);
});

test("a reset behind a slow move does not fire later", async (context) => {
  const state = await open(TOWER);
  const held = hold(/sequence/);
  const input = [tap(state, "0>2"), state.reset(async () => true)];
  const later = performance.now() + 3000;
  context.mock.method(performance, "now", () => later);
  (await held).send();
  await Promise.all(input);
  assert.match(message(state), /Your Reset had waited too long, so it was discarded/);
  assert.deepEqual(await storedMoves(state.game), ["0>2"]);
});

test("trying again after a lost answer blames nobody else", async () => {
  const state = await open(FIRST);
  route(/sequence/, loseTheAnswer);
  await type(state, "1u 1l");
  assert.match(message(state), /may or may not have got through/);
  mend();
  await type(state, "1u 1l");
  assert.match(message(state), /got through\. Played 1u 1l\. What you entered was meant for the board before/);
  assert.deepEqual(await storedMoves(state.game), ["1u", "1l"]);
});

test("a move that never arrived is not taken for another tab's", async () => {
  const state = await open(FIRST);
  route(/games/, drop);
  await type(state, "1u");
  mend();
  await post(state.game, "moves", { move: "2u" });
  await state.catchUp();
  assert.match(message(state), /went on elsewhere/);
  assert.deepEqual(await storedMoves(state.game), ["2u"]);
});

test("a hint that the page never saw does not stop a move", async () => {
  const state = await open(TOWER);
  await post(state.game, "hint");
  await tap(state, "0>2");
  assert.match(message(state), /Move 1: from peg 0 to peg 2/);
});

for (const body of ["<h1>502 Bad Gateway</h1>", '{"message": "Bad Gateway"}']) {
  test(`a proxy's ${body} is put in words`, async () => {
    const state = await open(FIRST);
    route(/games/, async () => new Response(body, { status: 502 }));
    await tap(state, "1u");
    assert.match(message(state), /The server is not available just now/);
  });
}

test("after a fault of the server the page looks again", async () => {
  const state = await open(TOWER);
  const fault = { status: 500, headers: { "Content-Type": "application/problem+json" } };
  route(/sequence/, (send) => send().then(() => new Response('{"code": "internal_error", "status": 500}', fault)));
  await tap(state, "0>2");
  assert.ok(state.isInDoubt);
  mend();
  await state.catchUp();
  assert.match(message(state), /what you did got through\. Move 1/);
});

const MAKING = { "a new game": () => dealGame({ puzzle: "abacostack" }), "the next card": gameAfter };
for (const [what, make] of Object.entries(MAKING)) {
  test(`trying again for ${what} after a lost answer makes no second one`, async () => {
    const { game } = await open(FIRST);
    route(/^games$/, loseTheAnswer);
    await assert.rejects(make(game), { code: "no_answer" });
    mend();
    await make(game);
    assert.equal((await listGames({})).items.length, 2);
  });
}

test("signing up is not tried again unasked after a proxy's error", async () => {
  let tries = 0;
  route(/players/, async () => (tries++, new Response("", { status: 502 })));
  await assert.rejects(playerToken(), { code: "server_down" });
  assert.equal(tries, 1);
});

test("signing up waits out the rate limit, which has done nothing", async () => {
  const refusal = { status: 429, headers: { "Content-Type": "application/problem+json", "Retry-After": "1" } };
  route(/players/, async () => (mend(), new Response('{"code": "rate_limited", "status": 429}', refusal)));
  assert.match(await playerToken(), /^sp_/);
});
