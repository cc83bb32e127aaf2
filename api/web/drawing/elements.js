// The elements that lists, forms and dialogs are made of.

import { whenText } from "../words/dates.js";
import { byId, make } from "./dom.js";

export const makeSection = (title, ...parts) => make("section", {}, make("h3", {}, title), ...parts.filter(Boolean));

export const makeNote = (...parts) => make("p", { class: "faint" }, ...parts);

export const makeActions = (...buttons) => make("div", { class: "actions" }, ...buttons.filter(Boolean));

export const makeField = (label, input) => make("label", {}, label, input);

/** A name that someone chose. Its direction of writing does not spill into the text around it. */
export const makeName = (name) => make("bdi", {}, name);

export const makeTime = (time) => make("time", { datetime: time, title: new Date(time).toLocaleString() }, whenText(time));

/** A line of a list: a title, what is known about it, and what can be done with it. */
export const makeRow = (title, details, ...actions) =>
  make("li", {}, make("div", {}, make("strong", {}, title), ...details), ...actions.filter(Boolean));

/** Swaps a part's contents only if they read differently, and keeps the keyboard's focus nearby. */
export function replaceIfChanged(part, ...children) {
  const fresh = make("div", {}, ...children.filter(Boolean));
  if (fresh.innerHTML === part.innerHTML) return;
  const hadFocus = part.contains(document.activeElement) && part !== document.activeElement;
  part.replaceChildren(...fresh.childNodes);
  if (hadFocus) (part.querySelector("button, a") ?? byId("title")).focus({ preventScroll: true });
}
