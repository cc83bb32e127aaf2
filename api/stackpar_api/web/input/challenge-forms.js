// The forms that make, change and find a challenge.

import { make } from "../drawing/dom.js";
import { makeActions, makeField, replaceIfChanged } from "../drawing/elements.js";
import { VISIBLE_NAME } from "../words/names.js";
import { makePuzzleList } from "./puzzle-list.js";

/** @import { Child } from "../drawing/dom.js" */
/** @import { Challenge, ChallengeChange, NewChallenge, Puzzles } from "../schemas.d.ts" */
/** @import { Wish } from "../state/puzzle-sets.js" */

/** @typedef {{ element: HTMLFormElement, draw: (challenge: Challenge) => void }} SettingsForm */

/** A time as a `datetime-local` field holds it: in the player's zone, to the minute. @param {string} time */
function localTime(time) {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function makeNameInput() {
  const title = "A name needs something that can be seen.";
  return make("input", { required: "", maxlength: 64, pattern: VISIBLE_NAME, title, autocomplete: "off", placeholder: "Friday’s class" });
}

/** Without limits, a browser takes years of up to six digits. */
const makeTimeInput = () => make("input", { type: "datetime-local", min: "2000-01-02T00:00", max: "8999-01-01T00:00" });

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

/** @param {Puzzles} puzzles @param {(challenge: Omit<NewChallenge, "puzzles">, wishes: Wish[]) => void} onSubmit */
export function makeNewChallengeForm(puzzles, onSubmit) {
  const name = makeNameInput();
  const closing = makeTimeInput();
  const list = makePuzzleList(puzzles);
  return makeForm(
    () => onSubmit({ name: name.value.trim(), closes_at: timeIn(closing) }, list.wishes()),
    make("div", { class: "fields" }, makeField("Name", name), makeField("Closes (optional)", closing)),
    list.element,
    makeActions(list.addButton, make("button", { class: "primary" }, "Make the challenge")),
  );
}

/**
 * Keeps a field up with a value that may change elsewhere, until it is edited here.
 * @param {HTMLInputElement} input
 */
function following(input) {
  let shown = "";
  return {
    isEdited: () => input.value !== shown,
    revert: () => (input.value = shown),
    /** @param {string} value */
    follow(value) {
      if (input.value === shown && value !== shown) input.value = value;
      shown = value;
    },
  };
}

/**
 * The maker's form for the name and the closing time. It sends only what was edited, so it undoes nothing from elsewhere.
 * @param {{ save: (fields: ChallengeChange) => void, close: () => void, reopen: () => void }} actions @returns {SettingsForm}
 */
export function makeSettingsForm({ save, close, reopen }) {
  const [name, closing] = [makeNameInput(), makeTimeInput()];
  const fields = { name: following(name), closing: following(closing) };
  const toggle = make("button", { type: "button" });
  const submit = () => {
    name.value = name.value.trim();
    save({ ...(fields.name.isEdited() && { name: name.value }), ...(fields.closing.isEdited() && { closes_at: timeIn(closing) }) });
  };
  const form = makeForm(
    submit,
    make("div", { class: "fields" }, makeField("Name", name), makeField("Closes (optional)", closing)),
    makeActions(make("button", { class: "primary" }, "Save"), toggle),
  );
  /** @param {Challenge} challenge */
  const draw = (challenge) => {
    fields.name.follow(challenge.name);
    fields.closing.follow(challenge.closes_at ? localTime(challenge.closes_at) : "");
    replaceIfChanged(toggle, challenge.closed ? "Reopen" : "Close now");
    toggle.onclick = () => {
      if (challenge.closed) return fields.closing.isEdited() ? form.reportValidity() && submit() : reopen();
      fields.closing.revert();
      close();
    };
  };
  return { element: form, draw };
}

/** @param {(code: string) => void} onSubmit */
export function makeCodeForm(onSubmit) {
  const asTyped = { autocomplete: "off", autocapitalize: "characters", autocorrect: "off", spellcheck: false };
  const code = make("input", { class: "code", required: "", pattern: ".*[^.\\s].*", placeholder: "XXXX-XXXX", ...asTyped });
  return makeForm(
    () => onSubmit(code.value.trim()),
    make("div", { class: "fields" }, makeField("Code", code)),
    makeActions(make("button", { class: "primary" }, "Find the challenge")),
  );
}
