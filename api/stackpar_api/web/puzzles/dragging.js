// Dragging a piece from one place on a board to another, by mouse, pen or finger.

import { targetOf } from "../page/dom.js";

/** A shorter way, in pixels, is a tap by an unsteady hand. */
const SHORTEST_DRAG = 10;
/** A piece that is let go further than this from every place goes back. */
const REACH = 60;
/** A finger that has rested on a piece for this long has taken hold of it. */
const HOLD = 250;

/**
 * A finger that sets off more up or down than sideways is scrolling the page, unless it holds the piece.
 * @param {PointerEvent} down @param {PointerEvent} move @param {HTMLElement} piece
 */
function isScrolling(down, move, piece) {
  const holds = move.timeStamp - down.timeStamp > HOLD && distanceTo(piece, down) <= SHORTEST_DRAG;
  return down.pointerType !== "mouse" && !holds && Math.abs(move.clientY - down.clientY) > Math.abs(move.clientX - down.clientX);
}

/** @param {HTMLElement} element @param {PointerEvent} pointer */
function distanceTo(element, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** @param {HTMLButtonElement[]} places @param {PointerEvent} pointer */
function placeNear(places, pointer) {
  const distances = places.map((place) => distanceTo(place, pointer));
  const least = Math.min(...distances);
  return least <= REACH ? places[distances.indexOf(least)] : null;
}

/**
 * `places` are the board's buttons, and `pieceAt(place)` is the element that a drag from one takes, if any.
 * The piece stays where it was let go until `onDrop(from, to)` resolves.
 * @param {{
 *   places: HTMLButtonElement[],
 *   pieceAt: (place: HTMLButtonElement) => HTMLElement | undefined,
 *   onDrop: (from: HTMLButtonElement, to: HTMLButtonElement) => Promise<void> | void,
 * }} board
 */
export function allowDragging({ places, pieceAt, onDrop }) {
  let isDragging = false;
  for (const place of places) {
    // The browser is free to scroll, until a drag has begun.
    place.addEventListener("touchmove", (move) => isDragging && move.cancelable && move.preventDefault(), { passive: false });
    place.onpointerdown = (down) => {
      const piece = down.isPrimary && down.button === 0 && pieceAt(place);
      if (piece) follow(down, place, piece);
    };
  }

  /** @param {PointerEvent} down @param {HTMLButtonElement} from @param {HTMLElement} piece */
  function follow(down, from, piece) {
    const gesture = new AbortController();
    /** @param {"pointermove" | "pointerup" | "pointercancel"} type @param {(event: PointerEvent) => void} listener */
    const on = (type, listener) => from.addEventListener(type, listener, { signal: gesture.signal });
    isDragging = false;
    from.setPointerCapture(down.pointerId);

    on("pointermove", (move) => {
      const [across, along] = [move.clientX - down.clientX, move.clientY - down.clientY];
      if (!isDragging && Math.hypot(across, along) < SHORTEST_DRAG) return;
      if (!isDragging && isScrolling(down, move, piece)) return gesture.abort();
      isDragging = true;
      piece.classList.add("dragged");
      piece.style.transform = `translate(${across}px, ${along}px)`;
    });
    on("pointerup", async (up) => {
      gesture.abort();
      if (!isDragging) return;
      isDragging = false;
      swallowClick(from);
      const to = placeNear(places, up);
      if (to && to !== from) await onDrop(from, to);
      release(piece);
    });
    on("pointercancel", () => {
      gesture.abort();
      isDragging = false;
      release(piece);
    });
  }
}

/** @param {HTMLElement} piece */
function release(piece) {
  piece.classList.remove("dragged");
  piece.style.transform = "";
}

/** The end of a drag may count as a click on the place where it began. @param {HTMLElement} place */
function swallowClick(place) {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  /** @param {MouseEvent} click */
  const swallow = (click) => {
    if (place.contains(targetOf(click))) click.stopPropagation();
    done.abort();
  };
  addEventListener("click", swallow, options);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => done.abort(), options);
}
