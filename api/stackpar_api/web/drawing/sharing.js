// The dialog that shares a puzzle, or a game to watch.

import { puzzleUrl, sharedUrl } from "../addresses.js";
import { problemText } from "../words/problems.js";
import { byId, dialogById, make, makeButton, setText } from "./dom.js";
import { makeActions, makeLinkButton, makeName, makeNote, replaceIfChanged } from "./elements.js";
import { makeLinkField } from "./link-field.js";

/** @import { Problem } from "../network/http.js" */
/** @import { Game, Player, Share } from "../schemas.d.ts" */

/** @param {Game} game */
export function openSharing(game) {
  byId("share-puzzle").replaceChildren(makeLinkField("Link to this puzzle", puzzleUrl(game)));
  byId("share-watching").replaceChildren();
  showSharingProblem(null);
  dialogById("sharing").showModal();
}

/**
 * @param {{ player: Player, share: Share | null }} state
 * @param {Record<"start" | "stop" | "rename", () => void>} actions
 */
export function drawWatching({ player, share }, { start, stop, rename }) {
  const name = make("strong", {}, makeName(player.name));
  const renaming = makeLinkButton(rename, "Change name");
  const parts = share
    ? [makeLinkField("Link to watch this game", sharedUrl(share.key)), makeActions(makeButton({ class: "risky" }, stop, "Stop sharing"))]
    : [makeActions(makeButton({ class: "primary" }, start, "Make a link to watch"))];
  const audience = makeNote("Whoever has the link sees this game live, and your name, ", name, ". They cannot play it. ", renaming);
  replaceIfChanged(byId("share-watching"), ...parts, audience);
}

/** @param {Problem | null} problem */
export const showSharingProblem = (problem) => setText("share-error", problem ? problemText(problem) : "");
