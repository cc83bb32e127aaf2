// Starts the page, and opens the view that each address asks for.

import { followAddresses, hideDeviceToken, restart } from "./addresses.js";
import { askForSignUpKey, closeOverlays } from "./drawing/dialogs.js";
import { byId } from "./drawing/dom.js";
import { say, showWaiting } from "./drawing/message.js";
import { fitBoard, showBusy } from "./drawing/panel.js";
import { ignoreDoubleClicks, ignoreStrayTaps } from "./input/clicks.js";
import { listenToDialogs } from "./input/dialogs.js";
import { listenToMenu } from "./input/menu.js";
import { showNewGameForm } from "./input/new-game.js";
import { listPuzzles } from "./network/games.js";
import { asProblem } from "./network/http.js";
import { onKeyNeeded, onPlayerReplaced } from "./network/sign-up.js";
import { onWaiting, stopWaiting } from "./network/waiting.js";
import { dealGame } from "./state/starting.js";
import { actionsUntil } from "./views/actions.js";
import { showChallenge } from "./views/challenge.js";
import { showChallenges } from "./views/challenges.js";
import { showDeviceLink } from "./views/device.js";
import { showGameList } from "./views/game-list.js";
import { showGame } from "./views/game.js";
import { showJoin } from "./views/join.js";
import { changeToNewPlayer } from "./views/new-player.js";
import { showPlayer } from "./views/player.js";
import { showProblem, showUnknown } from "./views/problems.js";
import { showProjector } from "./views/projector.js";
import { showReview } from "./views/review.js";
import { showSpectator } from "./views/spectator.js";
import { goToToday, showHome, showLink, startGame } from "./views/starting.js";

/** @import { Address, ViewParams } from "./addresses.js" */
/** @import { NewGame, Puzzles } from "./schemas.d.ts" */
/** @import { GameList } from "./state/game-list.js" */

/**
 * What every view is given. It lasts until the `signal` aborts.
 * @typedef {{ puzzles: Puzzles, gameList: GameList, chosenSettings: () => NewGame, signal: AbortSignal }} ViewContext
 */

/** @type {{ [View in keyof ViewParams]: (params: ViewParams[View], context: ViewContext) => Promise<void> }} */
const VIEWS = {
  home: showHome,
  link: showLink,
  game: showGame,
  review: showReview,
  challenges: showChallenges,
  challenge: showChallenge,
  projector: showProjector,
  join: showJoin,
  shared: showSpectator,
  player: showPlayer,
  device: showDeviceLink,
  unknown: showUnknown,
};

let visit = new AbortController();

/**
 * @template {keyof ViewParams} View
 * @param {Address<View>} address @param {Omit<ViewContext, "signal">} page
 */
async function open(address, page) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  closeOverlays();
  page.gameList.setCurrent(null);
  showBusy(true);
  say({ text: "Loading…" });
  try {
    await VIEWS[address.view](address.params, { ...page, signal });
  } catch (error) {
    const problem = asProblem(error);
    if (!signal.aborted) showProblem(problem, () => open(address, page));
  }
}

async function start() {
  const puzzles = Object.fromEntries((await listPuzzles()).map((puzzle) => [puzzle.name, puzzle]));
  const chosenSettings = showNewGameForm(puzzles, (settings) => startGame(() => dealGame(settings)));
  const gameList = showGameList(puzzles);
  byId("daily").onclick = goToToday;
  document.body.classList.remove("starting");
  followAddresses((address) => open(address, { puzzles, gameList, chosenSettings }));
}

function tryToStart() {
  say({ text: "Loading…" });
  start().catch((error) => showProblem(asProblem(error), tryToStart));
}

hideDeviceToken();
onKeyNeeded(askForSignUpKey);
onPlayerReplaced(restart);
onWaiting(showWaiting);
byId("stop-waiting").onclick = stopWaiting;
byId("typed").onsubmit = (event) => event.preventDefault();
byId("new-player").onclick = () => actionsUntil(visit.signal)("The player was not changed.", changeToNewPlayer)();
addEventListener("resize", fitBoard);
listenToDialogs();
listenToMenu();
ignoreDoubleClicks();
ignoreStrayTaps();
if (byId("too-old").hidden) tryToStart();
