// The ways into a game: the bare address, a link, and the buttons that start one.

import { challengeUrl, gameUrl, go, redirect } from "../addresses.js";
import { byId } from "../drawing/dom.js";
import { say } from "../drawing/message.js";
import { asProblem } from "../network/http.js";
import { dailyGameInPlay, gameFor, gameToResume } from "../state/starting.js";
import { storeForGame } from "../storage.js";
import { problemText } from "../words/problems.js";
import { recoveryButtons } from "./problems.js";

/** @import { ViewParams } from "../addresses.js" */
/** @import { ViewContext } from "../main.js" */
/** @import { Game } from "../schemas.d.ts" */

let isStarting = false;

/** @param {{}} _params @param {ViewContext} context */
export async function showHome(_params, { chosenSettings, signal }) {
  const game = await gameToResume(chosenSettings());
  if (!signal.aborted) redirect(gameUrl(game.id));
}

/** @param {ViewParams["link"]} params @param {ViewContext} context */
export async function showLink({ settings, practised }, { signal }) {
  const game = await gameFor(settings);
  if (practised) storeForGame("entries", game.id, { ...practised, isPractice: true });
  if (!signal.aborted) redirect(gameUrl(game.id));
}

/** Goes to the game that `create` resolves to. @param {() => Promise<Game>} create */
export const startGame = (create) => goWhenFound(async () => gameUrl((await create()).id));

/** Back to today's game if it is in play. Before and after that, to the challenge with its results. */
export function goToToday() {
  return goWhenFound(async () => {
    const game = await dailyGameInPlay();
    return game ? gameUrl(game.id) : challengeUrl("daily");
  });
}

/**
 * Goes to the address that `find` resolves to. Until there is one, the open game stays.
 * @param {() => Promise<string>} find
 */
async function goWhenFound(find) {
  if (isStarting) return;
  isStarting = true;
  const origin = location.href;
  say({ text: "Starting…" });
  try {
    const url = await find();
    if (location.href === origin) go(url);
  } catch (error) {
    const problem = asProblem(error);
    const buttons = { "Try again": () => goWhenFound(find), ...recoveryButtons(problem) };
    say({ text: `The game could not be started. ${problemText(problem)}`, tone: "bad" }, buttons);
    byId("message").scrollIntoView({ block: "nearest" });
  } finally {
    isStarting = false;
  }
}
