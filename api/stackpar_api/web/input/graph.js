// Taps on a review's graph. Its slider alone would miss a dot by a finger's width, and on iOS not move at all.

import { pointsOfGraph } from "../drawing/graph.js";
import { byId } from "../drawing/dom.js";

/** @import { ReviewState } from "../state/review.js" */

/** In pixels: a tap this near to a dot is meant for it, and a pointer that moves further is dragging the slider. */
const REACH = 22;

/**
 * Listens until the signal aborts.
 * @param {ReviewState} review @param {AbortSignal} signal
 */
export function listenToGraph(review, signal) {
  let downAt = 0;

  /** @param {PointerEvent} up */
  function goToNearest({ clientX, clientY }) {
    if (Math.abs(clientX - downAt) > REACH / 2) return;
    const points = pointsOfGraph(review).map(({ x, y, ...point }) => ({
      ...point,
      across: Math.abs(x - clientX),
      away: Math.hypot(x - clientX, y - clientY),
    }));
    const [dot] = points.filter(({ isDot, away }) => isDot && away <= REACH).sort((one, other) => one.away - other.away);
    const [nearest] = points.sort((one, other) => one.across - other.across);
    review.goTo((dot ?? nearest).position);
  }

  byId("plot").addEventListener("pointerdown", ({ clientX }) => (downAt = clientX), { signal });
  byId("plot").addEventListener("pointerup", goToNearest, { signal });
}
