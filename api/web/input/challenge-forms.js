// The forms that make and change a challenge.

import { make, makeButton } from "../drawing/dom.js";
import { makeActions, makeField } from "../drawing/elements.js";
import { makeChooser } from "./chooser.js";

/** @import { Child } from "../drawing/dom.js" */
/** @import { Challenge, ChallengeChange, NewChallenge, NewGame, Puzzles } from "../schemas.d.ts" */

/** @typedef {{ element: HTMLFormElement, draw: (challenge: Challenge) => void }} SettingsForm */

const MOST_PUZZLES = 20;

/** A time as a `datetime-local` field holds it: in the player's zone, to the minute. @param {string | number} time */
function localTime(time) {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {string} value */
const makeNameInput = (value) =>
  make("input", { value, required: "", maxlength: 64, pattern: ".*\\S.*", autocomplete: "off", placeholder: "Friday’s class" });

/** @param {HTMLInputElement} input */
const timeIn = (input) => (input.value ? new Date(input.value).toISOString() : null);

/** @param {() => void} onSubmit @param {...Child} parts */
function makeForm(onSubmit, ...parts) {
  const form = make("form", { class: "lines" }, ...parts);
  form.onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return form;
}

/**
 * Returns the list's `element`, its `addButton`, and a function that gives the `settings` of each row.
 * @param {Puzzles} puzzles
 */
function makePuzzleList(puzzles) {
  /** @type {Map<HTMLElement, () => NewGame>} */
  const choosers = new Map();
  const element = make("ol", { class: "choosers" });
  const addButton = makeButton({}, () => add().querySelector("select")?.focus(), "Add a puzzle");

  function add() {
    const { fields, settings } = makeChooser(puzzles);
    const removal = makeButton({ class: "delete", title: "Remove", "aria-label": "Remove this puzzle" }, () => remove(row), "×");
    const row = make("li", {}, make("div", {}, ...fields), removal);
    choosers.set(row, settings);
    element.append(row);
    addButton.hidden = choosers.size === MOST_PUZZLES;
    return row;
  }

  /** @param {HTMLElement} row */
  function remove(row) {
    choosers.delete(row);
    row.remove();
    addButton.hidden = false;
    addButton.focus();
  }

  add();
  return { element, addButton, settings: () => [...choosers.values()].map((settings) => settings()) };
}

/** @param {Puzzles} puzzles @param {(challenge: NewChallenge) => void} onSubmit */
export function makeNewChallengeForm(puzzles, onSubmit) {
  const name = makeNameInput("");
  const closing = make("input", { type: "datetime-local", min: localTime(Date.now()) });
  const list = makePuzzleList(puzzles);
  return makeForm(
    () => onSubmit({ name: name.value.trim(), puzzles: list.settings(), closes_at: timeIn(closing) }),
    make("div", { class: "fields" }, makeField("Name", name), makeField("Closes (optional)", closing)),
    list.element,
    makeActions(list.addButton, make("button", { class: "primary" }, "Make the challenge")),
  );
}

/**
 * The maker's form for the name and the closing time.
 * @param {Challenge} challenge @param {(fields: ChallengeChange) => void} onSubmit @returns {SettingsForm}
 */
export function makeSettingsForm(challenge, onSubmit) {
  const name = makeNameInput(challenge.name);
  const closing = make("input", { type: "datetime-local", value: challenge.closes_at && localTime(challenge.closes_at) });
  // The field has no seconds, so reading an untouched time back from it could shut out the last wins.
  let closesAt = challenge.closes_at;
  closing.onchange = () => (closesAt = timeIn(closing));
  /** @param {string | null} time */
  const saveWith = (time) => {
    closesAt = time;
    closing.value = time ? localTime(time) : "";
    form.requestSubmit();
  };
  const toggle = make("button", { type: "button" });
  const form = makeForm(
    () => onSubmit({ name: name.value.trim(), closes_at: closesAt }),
    make("div", { class: "fields" }, makeField("Name", name), makeField("Closes (optional)", closing)),
    makeActions(make("button", { class: "primary" }, "Save"), toggle),
  );
  /** @param {Challenge} challenge */
  const draw = ({ closed }) => {
    toggle.textContent = closed ? "Reopen" : "Close now";
    toggle.onclick = () => saveWith(closed ? null : new Date().toISOString());
  };
  return { element: form, draw };
}
