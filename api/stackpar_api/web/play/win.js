// The panel for a won game. In a challenge, stars and confetti wait until the win is known to count.

import { fateText } from "../challenges/words.js";
import { describeWin } from "../games/words.js";
import { byId, make, prefersReducedMotion, setText, update } from "../page/dom.js";
import { replaceIfChanged } from "../page/elements.js";

/** @import { Entry } from "../challenges/entry.js" */
/** @import { GameState } from "./state.js" */
/** @import { Win } from "./synced-game.js" */

export class WinPanel {
  /** @type {Win | null} */
  #announced = null;
  /** @type {Win | null} */
  #celebrated = null;

  /** @param {GameState} state @param {Entry | null} entry */
  draw({ game, win, frame }, entry) {
    byId("win").hidden = !win || frame !== null;
    if (!win) return;
    const fate = entry?.fateOf(game, win) ?? "counts";
    const earnsStars = ["counts", "outdone", "practice"].includes(fate);
    const { stars, title, detail, scale } = describeWin(game, win);
    byId("stars").hidden = byId("win-scale").hidden = !earnsStars;
    setText("stars", earnsStars ? "★".repeat(stars).padEnd(3, "☆") : "");
    update(byId("stars"), { "aria-label": `${stars} of 3 stars` });
    setText("win-title", earnsStars ? title : "Solved");
    setText("win-detail", detail);
    setText("win-fate", entry ? fateText(fate, entry) : "");
    update(byId("win-fate"), { "data-tone": earnsStars || fate === "unknown" ? "plain" : "bad" });
    replaceIfChanged(byId("win-scale"), ...scale.map((step) => make("li", {}, step)));
    if (!win.isNew) return;
    const isCelebrated = earnsStars && win !== this.#celebrated;
    // On the panel and not on a button, so that one Enter too many does nothing.
    if (win !== this.#announced) byId("win").focus();
    if (isCelebrated && !prefersReducedMotion()) throwConfetti(byId("play"));
    this.#announced = win;
    if (isCelebrated) this.#celebrated = win;
  }
}

/** @param {HTMLElement} panel */
function throwConfetti(panel) {
  for (let index = 0; index < 70; index++) {
    const piece = make("i", { class: "confetti", "data-colour": index % 5 });
    const [x, rise] = [(Math.random() - 0.5) * panel.clientWidth, 40 + Math.random() * 220];
    const flight = [
      { translate: "0 0", easing: "ease-out" },
      { translate: `${x * 0.7}px ${-rise}px`, opacity: 1, offset: 0.35, easing: "ease-in" },
      { translate: `${x}px 260px`, rotate: `${x * 3}deg`, opacity: 0 },
    ];
    panel.append(piece);
    piece.animate(flight, 1400 + Math.random() * 900).onfinish = () => piece.remove();
  }
}
