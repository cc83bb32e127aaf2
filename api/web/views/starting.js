// The ways into a game: the bare address, a link, and the buttons that deal.

import { gameUrl, go, redirect } from "../addresses.js";
import { byId } from "../drawing/dom.js";
import { say } from "../drawing/notice.js";
import { asProblem } from "../network/http.js";
import { gameFor, gameToResume } from "../state/dealing.js";
import { problemText } from "../words/problems.js";
import { remediesFor } from "./trouble.js";

let isDealing = false;

export async function showHome(_address, { chosenSettings, signal }) {
  const game = await gameToResume(chosenSettings());
  if (!signal.aborted) redirect(gameUrl(game.id));
}

export async function showLink({ settings }, { signal }) {
  const game = await gameFor(settings);
  if (!signal.aborted) redirect(gameUrl(game.id));
}

/** Goes to the game that `deal` resolves to. Until there is one, the game on the table stays. */
export async function startGame(deal) {
  if (isDealing) return;
  isDealing = true;
  const origin = location.href;
  say({ text: "Dealing…" });
  try {
    const game = await deal();
    if (location.href === origin) go(gameUrl(game.id));
  } catch (error) {
    const problem = asProblem(error);
    const offers = { "Try again": () => startGame(deal), ...remediesFor(problem) };
    say({ text: `The game could not be started. ${problemText(problem)}`, tone: "bad" }, offers);
    byId("message").scrollIntoView({ block: "nearest" });
  } finally {
    isDealing = false;
  }
}
