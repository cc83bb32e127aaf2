// The box for typed moves. Text leaves it only when it has been played.

import { byId, inputById } from "../drawing/dom.js";

/** @import { GameState } from "../state/game.js" */

/**
 * Listens until the signal aborts.
 * @param {GameState} state @param {AbortSignal} signal
 */
export function listenToTyping(state, signal) {
  const box = inputById("typed-moves");
  /** The start of the box's text, which is on its way already. A quick typist goes on behind it. */
  let underWay = "";
  let hasTypedSince = false;

  async function submit() {
    if (!box.value.startsWith(underWay)) underWay = "";
    const text = box.value.slice(underWay.length).trim();
    if (!text) return;
    hasTypedSince = false;
    box.value = underWay += `${text} `;
    await state.type(text, (unplayed) => replaceStart(text, unplayed));
    if (underWay.startsWith(`${text} `)) underWay = underWay.slice(text.length + 1);
    if (!underWay && !hasTypedSince) box.value = box.value.trimEnd();
  }

  /** @param {string} text @param {string} unplayed */
  function replaceStart(text, unplayed) {
    const isStillThere = !signal.aborted && `${box.value} `.startsWith(`${text} `);
    if (isStillThere) box.value = (unplayed + box.value.slice(text.length)).trimStart();
  }

  box.value = "";
  box.addEventListener("input", () => (hasTypedSince = true), { signal });
  byId("typed").addEventListener("submit", submit, { signal });
}
