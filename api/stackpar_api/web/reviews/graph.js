// The graph of moves left over a game, and taps on it. It stretches to any width, so its labels lie outside the drawing.

import { byId, setText, update } from "../page/dom.js";
import { numberText } from "../page/words.js";
import { isMistake } from "./state.js";

/** @import { ReviewState, Step } from "./state.js" */

/** @typedef {Pick<Step, "number" | "moves_left">} Point */

/** With more mistakes than this, full-sized dots would hide the line. */
const MANY_MISTAKES = 40;

/** The moves left at the graph's edges. @param {ReviewState} review */
function rangeOf({ steps, span: { first, last }, length }) {
  const distances = steps.map((step) => step.moves_left);
  // A part of a long game may lie far above the goal.
  const bottom = last - first < length ? Math.min(...distances) : 0;
  return { bottom, top: Math.max(...distances, bottom + 1) };
}

/** Where each position lies on the screen, and whether it has a mistake's dot. @param {ReviewState} review */
function pointsOfGraph(review) {
  const [{ steps, moves }, { bottom, top }, box] = [review, rangeOf(review), byId("graph").getBoundingClientRect()];
  return steps.map(({ number, moves_left }, index) => ({
    position: number,
    x: box.left + (box.width * index) / Math.max(moves.length, 1),
    y: box.top + (box.height * (top - moves_left)) / (top - bottom),
    isDot: index < moves.length && isMistake(moves[index]),
  }));
}

/** Each path is one element, however long the game. @param {ReviewState} review */
export function drawGraph(review) {
  const { steps, moves: played, span: { first, last }, totals: { par } } = review;
  const { bottom, top } = rangeOf(review);
  /** @param {Point} point */
  const point = ({ number, moves_left }) => `${number - first} ${top - moves_left}`;
  const moves = played.map((after, index) => ({ before: steps[index], after }));
  const mistakes = moves.filter(({ after }) => isMistake(after));
  /** @param {{ before: Step, after: Step }} move */
  const isProven = ({ before, after }) => before.optimal && after.optimal;
  // Par's line, as far as it crosses this part.
  const [from, to] = [Math.max(first, par.length - top), Math.min(last, par.length - bottom)];
  /** @param {number} number */
  const atPar = (number) => ({ number, moves_left: par.length - number });

  /**
   * Moves that follow each other are joined, so that dashes run on.
   * @param {{ before: Point, after: Point }[]} chosen
   */
  const line = (chosen) =>
    chosen.map(({ before, after }, index) => `${before === chosen[index - 1]?.after ? "" : `M${point(before)}`}L${point(after)}`);
  const paths = {
    "graph-perfect": line(from < to ? [{ before: atPar(from), after: atPar(to) }] : []),
    "graph-proven": line(moves.filter(isProven)),
    "graph-unproven": line(moves.filter((move) => !isProven(move))),
    "graph-losses": line(mistakes),
    "graph-mistakes": mistakes.map(({ before }) => `M${point(before)}h0`),
  };
  update(byId("graph"), { viewBox: `0 0 ${Math.max(last - first, 1)} ${top - bottom}` });
  for (const [id, commands] of Object.entries(paths)) update(byId(id), { d: commands.join("") });
  byId("graph").classList.toggle("crowded", mistakes.length > MANY_MISTAKES);
  byId("legend-mistake").hidden = mistakes.length === 0;
  byId("legend-unproven").hidden = moves.every(isProven);
  setText("legend-perfect", par.optimal ? "par" : "best known");
  const labels = { "graph-top": top, "graph-bottom": bottom, "graph-first": first, "graph-last": last };
  for (const [id, number] of Object.entries(labels)) setText(id, numberText(number));
}

/** In pixels: a tap this near to a dot is meant for it, and a pointer that moves further is dragging the slider. */
const REACH = 22;

/**
 * The slider alone would miss a dot by a finger's width, and on iOS not move at all.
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
