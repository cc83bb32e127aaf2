// A challenge in large type: how to join it, and its results.

import { challengeUrl, publicHomeUrl } from "../page/addresses.js";
import { make } from "../page/dom.js";
import { makeActions, makeLoopbackWarning, makeName, makeNote, replaceIfChanged } from "../page/elements.js";
import { tagsIn } from "../page/names.js";
import { setContentTitle, showContent } from "../page/panel.js";
import { countText, numberText } from "../page/words.js";
import { qrCodeUrl } from "./network.js";
import { BEHIND, challengeTitle, closingText, projectedScore } from "./words.js";

/** @import { Challenge } from "../schemas.d.ts" */
/** @import { ChallengeState } from "./state.js" */

export class ProjectorScreen {
  #invitation = make("section", { class: "invitation", "aria-label": "How to join" });
  #count = make("h3");
  #results = make("ol", { class: "standings", "aria-label": "Results" });
  #notes = make("div", { class: "lines" });
  #hiding = make("input", { type: "checkbox", role: "switch", autocomplete: "off" });

  /** @param {Challenge} challenge @param {(areHidden: boolean) => void} onHideNames */
  constructor(challenge, onHideNames) {
    this.#hiding.onchange = () => onHideNames(this.#hiding.checked);
    const tools = makeActions(
      make("label", { class: "switch" }, this.#hiding, "Hide names"),
      make("a", { class: "button", href: challengeUrl(challenge.id) }, "Back to the challenge"),
    );
    const results = make("section", {}, make("div", { class: "heading" }, this.#count, tools), this.#results, this.#notes);
    showContent(challengeTitle(challenge), "", make("div", { class: "projector" }, this.#invitation, results));
  }

  /** @param {ChallengeState} state @param {boolean} hidesNames */
  draw({ challenge, results, shown: items, isBehind }, hidesNames) {
    const { total } = results;
    setContentTitle(challengeTitle(challenge), closingText(challenge), "projector");
    replaceIfChanged(this.#invitation, ...makeInvitation(challenge));
    this.#hiding.checked = hidesNames;
    replaceIfChanged(this.#count, total ? countText(total, "player") : "Nobody has joined yet");
    const tagOf = tagsIn(results);
    const rows = items.map((result) => {
      const name = hidesNames ? ["Player"] : [makeName(result.player.name), make("small", {}, tagOf(result.player))];
      const [score, detail] = projectedScore(result);
      const cells = [[result.solved ? numberText(result.rank) : "–"], name, [score, make("small", {}, detail)]];
      return make("li", {}, ...cells.map((cell) => make("span", {}, ...cell)));
    });
    replaceIfChanged(this.#results, ...rows);
    this.#results.dataset.size = items.length > 30 ? "crowd" : items.length > 12 ? "class" : "few";
    const more = total > items.length && makeNote(`And ${numberText(total - items.length)} more.`);
    const neutral = challenge.code && !challenge.mine && makeNote("Names show only in the browser of whoever set this challenge.");
    replaceIfChanged(this.#notes, more, neutral, isBehind && make("p", { class: "error" }, BEHIND));
  }
}

/** @param {Challenge} challenge */
function makeInvitation({ id, code, closed }) {
  if (closed) return [make("p", { class: "address" }, "This challenge has closed.")];
  // A browser that is given no scheme tries both.
  const address = publicHomeUrl().replace(/^https?:\/\/|\/$/g, "");
  return [
    make("img", { src: qrCodeUrl(id), alt: "QR code of the link to this challenge" }),
    make("p", {}, "Scan this, or go to"),
    make("p", { class: "address", "--letters": address.length }, address),
    make("p", {}, code ? "then choose Join, and type" : "then choose Today’s card."),
    code && make("p", { class: "code" }, code),
    makeLoopbackWarning(),
  ];
}
