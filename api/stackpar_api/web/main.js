// Starts the page, and opens the view that each address asks for.

import { showChallenge, showChallenges, showJoin, showProjector } from "./challenges/views.js";
import { listPuzzles } from "./games/network.js";
import { dealGame } from "./games/starting.js";
import { goToToday, showGameList, showHome, showLink, showNewGameForm, showTutorial, startGame } from "./games/views.js";
import { asProblem } from "./http/send.js";
import { onKeyNeeded, onPlayerReplaced } from "./http/sign-up.js";
import { onWaiting, stopWaiting } from "./http/waiting.js";
import { followAddresses, hideDeviceToken, restart } from "./page/addresses.js";
import { askForSignUpKey, closeOverlays, listenToDialogs, listenToMenus } from "./page/dialogs.js";
import { byId } from "./page/dom.js";
import { actionsUntil, showProblem, showUnknown } from "./page/failures.js";
import { ignoreDoubleClicks, ignoreStrayTaps } from "./page/input.js";
import { fitBoard, say, showBusy, showWaiting } from "./page/panel.js";
import { showGame } from "./play/view.js";
import { changeToNewPlayer } from "./players/dialogs.js";
import { showDeviceLink, showPlayer } from "./players/views.js";
import { showReview } from "./reviews/view.js";
import { showSpectator } from "./sharing/views.js";

/** @import { GameList } from "./games/list.js" */
/** @import { Address, ViewParams } from "./page/addresses.js" */
/** @import { NewGame, Puzzles } from "./schemas.d.ts" */

/**
 * What every view is given. It lasts until the `signal` aborts.
 * @typedef {{ puzzles: Puzzles, gameList: GameList, chosenSettings: () => NewGame, signal: AbortSignal }} ViewContext
 */

/** @type {{ [View in keyof ViewParams]: (params: ViewParams[View], context: ViewContext) => Promise<void> }} */
const VIEWS = {
  home: showHome,
  link: showLink,
  learn: showTutorial,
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
new ResizeObserver(fitBoard).observe(byId("board"));
listenToDialogs();
ignoreDoubleClicks();
ignoreStrayTaps();
listenToMenus();
// Otherwise loading.js has found that the page cannot work, and has said so.
if (!byId("loading").hidden) {
  for (const id of ["loading", "header", "main"]) byId(id).hidden = id === "loading";
  tryToStart();
}
