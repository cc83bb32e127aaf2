// The elements that lists, forms and dialogs are made of.

import { whenText } from "../words/dates.js";
import { harmless } from "../words/names.js";
import { byId, make, makeButton } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @param {string} title @param {...Child} parts */
export const makeSection = (title, ...parts) => make("section", {}, make("h3", {}, title), ...parts);

/** @param {...Child} parts */
export const makeNote = (...parts) => make("p", { class: "faint" }, ...parts);

/** @param {...Child} buttons */
export const makeActions = (...buttons) => make("div", { class: "actions" }, ...buttons);

/** @param {() => void} action @param {string} label */
export const makeLinkButton = (action, label) => makeButton({ class: "link" }, action, label);

/** @param {string} label @param {HTMLElement} input */
export const makeField = (label, input) => make("label", {}, label, input);

/** A name that someone chose. Its direction of writing does not spill into the text around it. @param {string} name */
export const makeName = (name) => make("bdi", {}, harmless(name));

/** @param {HTMLElement} picture */
export const makeThumbnail = (picture) => make("div", { class: "thumbnail", "aria-hidden": true }, picture);

/** @param {string} time */
export const makeTime = (time) => make("time", { datetime: time, title: new Date(time).toLocaleString() }, whenText(time));

/**
 * A line of a list: a title, what is known about it, and what can be done with it.
 * @param {Child} title @param {Child[]} details @param {...Child} actions
 */
export const makeRow = (title, details, ...actions) =>
  make("li", {}, make("div", {}, make("strong", {}, title), ...details), ...actions);

/**
 * Swaps a part's contents only if they read differently, and keeps the keyboard's focus nearby.
 * @param {HTMLElement} part @param {...Child} children
 */
export function replaceIfChanged(part, ...children) {
  const fresh = make("div", {}, ...children);
  if (fresh.innerHTML === part.innerHTML) return;
  const focused = part !== document.activeElement && part.contains(document.activeElement) && document.activeElement;
  part.replaceChildren(...fresh.childNodes);
  if (!focused) return;
  const controls = /** @type {HTMLElement[]} */ ([...part.querySelectorAll("button, a")]);
  (controls.find((control) => control.isEqualNode(focused)) ?? controls[0] ?? byId("title")).focus({ preventScroll: true });
}
