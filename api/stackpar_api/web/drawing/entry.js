// What a game shows of its challenge: a link to it, and whether a win counts.

import { challengeUrl } from "../addresses.js";
import { describeEntry, entryTitle } from "../words/entry.js";
import { byId, setText, update } from "./dom.js";

/** @import { Game } from "../schemas.d.ts" */
/** @import { Entry } from "../state/entry.js" */

/** @param {Entry | null} entry @param {Game} game */
export function drawEntry(entry, game) {
  byId("challenge-link").hidden = byId("entry-status").hidden = !entry;
  if (!entry) return;
  const { text, tone = "plain" } = describeEntry(entry, game);
  update(byId("challenge-link"), { href: entry.status === "deleted" ? null : challengeUrl(entry.id) });
  setText("challenge-link", entryTitle(entry));
  update(byId("entry-status"), { "data-tone": tone });
  setText("entry-status", text);
}
