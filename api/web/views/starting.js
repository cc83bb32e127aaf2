// The ways into a game: the bare address, a link, and the buttons that deal.

import { challengeUrl, gameUrl, go, redirect } from "../addresses.js";
import { byId } from "../drawing/dom.js";
import { say } from "../drawing/notice.js";
import { asProblem } from "../network/http.js";
import { dailyGameInPlay, gameFor, gameToResume } from "../state/dealing.js";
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

/** Goes to the game that `deal` resolves to. */
export const startGame = (deal) => leaveFor(async () => gameUrl((await deal()).id));

/** Back to today's game if it is in play. Before and after that, to the challenge with its results. */
export function goToToday() {
  return leaveFor(async () => {
    const game = await dailyGameInPlay();
    return game ? gameUrl(game.id) : challengeUrl("daily");
  });
}

/** Goes to the address that `find` resolves to. Until there is one, the game on the table stays. */
async function leaveFor(find) {
  if (isDealing) return;
  isDealing = true;
  const origin = location.href;
  say({ text: "Dealing…" });
  try {
    const url = await find();
    if (location.href === origin) go(url);
  } catch (error) {
    const problem = asProblem(error);
    const offers = { "Try again": () => leaveFor(find), ...remediesFor(problem) };
    say({ text: `The game could not be started. ${problemText(problem)}`, tone: "bad" }, offers);
    byId("message").scrollIntoView({ block: "nearest" });
  } finally {
    isDealing = false;
  }
}
