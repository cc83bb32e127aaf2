// The elements that lists, forms and dialogs are made of.

import { isOnlyReachableHere, publicUrl } from "./addresses.js";
import { byId, make, makeButton } from "./dom.js";
import { harmless } from "./names.js";
import { whenText } from "./words.js";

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

/** Nothing, unless the page's links lead to loopback. */
export function makeLoopbackWarning() {
  const advice = ["For others to reach it, start the server with ", make("code", {}, "stackpar serve --lan"), "."];
  return isOnlyReachableHere() && make("p", { class: "warning" }, "This link works only on this computer. ", ...advice);
}

/**
 * One of the page's addresses as others reach it, in a field, with a button that copies it.
 * @param {string} label @param {string} address
 */
export function makeLinkField(label, address) {
  const url = publicUrl(address);
  const field = make("input", { readonly: "", value: url, "aria-label": label });
  const button = makeButton({ "aria-live": "polite" }, copy, "Copy link");
  field.onfocus = () => field.select();
  button.onblur = () => (button.textContent = "Copy link");

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      button.textContent = "Copied";
    } catch {
      // Plain HTTP, as on a classroom's network, has only the old way.
      field.select();
      button.textContent = document.execCommand("copy") ? "Copied" : "Copy by hand";
    }
  }

  return make("div", { class: "lines" }, make("div", { class: "link-field" }, field, button), makeLoopbackWarning());
}
