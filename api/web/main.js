// Wires the page's controls to the table.

import { get, Problem } from "./api.js";
import { byId } from "./dom.js";
import { linkTo, sharedSettings } from "./links.js";
import { recall, remember } from "./memory.js";
import { offerNewGames } from "./setup.js";
import { Shelf } from "./shelf.js";
import { Table } from "./table.js";

const DOUBLE_CLICK = 300;
const SHORTCUTS = { u: "undo", y: "redo", h: "hint" };

/** The second click of a double click would play twice, or undo the first. */
function ignoreDoubleClicks() {
  let lastClick = -Infinity;
  const sift = (event) => {
    if (event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK && event.target.closest("button")) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastClick = event.timeStamp;
    }
  };
  document.addEventListener("click", sift, { capture: true });
}

function turnToTheBoard() {
  byId("stage").focus({ preventScroll: true });
  byId("play").scrollIntoView({ block: "nearest" });
}

async function share(table) {
  const link = linkTo(table.game);
  try {
    await navigator.clipboard.writeText(link);
    table.screen.say(`Copied: ${link}`);
  } catch {
    table.screen.say(`Share this link: ${link}`);
  }
}

async function startDailyCard(table) {
  const { code } = await get("cards/daily");
  await table.start({ puzzle: "abacostack", card: code });
}

function wireButtons(table, shelf) {
  const tasks = {
    undo: () => table.undo(),
    redo: () => table.redo(),
    reset: () => table.reset(),
    hint: () => table.hint(),
    "play-hint": () => table.playHint(),
    share: () => share(table),
    next: () => table.next().then(turnToTheBoard),
    "win-next": () => table.next().then(turnToTheBoard),
    daily: () => startDailyCard(table).then(turnToTheBoard),
    "more-games": () => shelf.loadMore(),
  };
  for (const [id, task] of Object.entries(tasks)) byId(id).onclick = () => table.enqueue(task);
  byId("watch").onclick = () => table.enqueue(table.isWatching ? async () => {} : () => table.watch());
}

function wireTyping(table) {
  byId("typed").onsubmit = (event) => {
    event.preventDefault();
    const moves = byId("typed-moves").value.trim();
    byId("typed-moves").value = "";
    if (moves) table.follow(() => moves);
  };
  byId("play").onkeydown = (event) => {
    if (event.target.matches("input") || event.ctrlKey || event.metaKey || event.altKey) return;
    const intent = table.screen.board?.intentOf(event.key);
    const shortcut = SHORTCUTS[event.key.toLowerCase()];
    if (intent) table.follow(intent);
    else if (shortcut) byId(shortcut).click();
    else return;
    event.preventDefault();
  };
}

/** A shared link, the game in the address, the last one played, or else a new one. */
async function openFirstGame(table, defaultSettings) {
  const shared = sharedSettings();
  const id = location.hash.slice(1) || recall("game");
  try {
    await (shared ? table.start(shared) : id ? table.open(id) : table.start(defaultSettings));
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    await table.start(defaultSettings);
    if (shared || location.hash) table.screen.refuse(`Here is a new game instead. ${problem.message}`);
  }
  byId("stage").focus({ preventScroll: true });
}

async function main() {
  const puzzles = Object.fromEntries((await get("puzzles")).items.map((each) => [each.name, each]));
  const shelf = new Shelf(puzzles);
  const table = new Table(puzzles, (game) => {
    shelf.showCurrent(game);
    remember("game", game.id);
    if (location.hash !== `#${game.id}` || location.search) {
      history.replaceState(null, "", `${location.pathname}#${game.id}`);
    }
  });
  const settings = offerNewGames(puzzles, (chosen) => table.enqueue(() => table.start(chosen).then(turnToTheBoard)));
  ignoreDoubleClicks();
  wireButtons(table, shelf);
  wireTyping(table);
  addEventListener("hashchange", () => {
    const id = location.hash.slice(1);
    if (id) table.enqueue(() => table.open(id).then(turnToTheBoard));
  });
  addEventListener("focus", () => table.game && !table.isWatching && table.enqueue(() => table.refresh()));
  table.enqueue(() => openFirstGame(table, settings()));
  table.enqueue(() => shelf.loadMore());
}

main().catch((error) => {
  byId("title").textContent = "No game yet";
  byId("message").textContent = `${error.message} Reload the page to try again.`;
});
