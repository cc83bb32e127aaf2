// The forms that make, change and find a challenge.

import { make, makeButton } from "../page/dom.js";
import { makeActions, makeField, replaceIfChanged } from "../page/elements.js";
import { VISIBLE_NAME } from "../page/names.js";
import { countText } from "../page/words.js";
import { makeChooser } from "../puzzles/chooser.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { canRank } from "./puzzle-sets.js";

/** @import { Child } from "../page/dom.js" */
/** @import { Challenge, ChallengeChange, NewChallenge, Puzzles } from "../schemas.d.ts" */
/** @import { Wish } from "./puzzle-sets.js" */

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

const MOST_PUZZLES = 20;

/** A row asks for one puzzle, or for several from easy to hard. @param {Puzzles} puzzles */
function makePuzzleRow(puzzles) {
  const { fields, difficultyField, settings, size } = makeChooser(puzzles);
  const menu = make("select", { name: "count" }, new Option("1 puzzle", "1"));
  /** @param {number} count */
  const countName = (count) => countText(count, "puzzle") + (count > 1 && canRank(size()) ? ", from easy to hard" : "");
  const count = () => Number(menu.value);

  /** @param {number} room How many more puzzles the challenge can take. */
  function offerCounts(room) {
    const most = Math.min(count() + room, PUZZLE_UIS[settings().puzzle].countPuzzles(size()));
    const chosen = Math.min(count(), most);
    menu.replaceChildren(...Array.from({ length: most }, (_, at) => new Option(countName(at + 1), String(at + 1), false, at + 1 === chosen)));
    difficultyField.hidden = (chosen > 1 && canRank(size())) || !("difficulty_bands" in size());
  }

  const element = make("div", {}, ...fields, make("label", { class: "count" }, "How many ", menu));
  return { element, count, offerCounts, wish: () => ({ settings: settings(), size: size(), count: count() }) };
}

/**
 * Returns the list's `element`, its `addButton`, and a function that gives the `wishes` of its rows.
 * @param {Puzzles} puzzles
 * @returns {{ element: HTMLElement, addButton: HTMLElement, wishes: () => Wish[] }}
 */
function makePuzzleList(puzzles) {
  /** @type {Set<ReturnType<typeof makePuzzleRow>>} */
  const rows = new Set();
  const element = make("ol", { class: "choosers" });
  const addButton = makeButton({}, () => add().querySelector("select")?.focus(), "Add a puzzle");
  const room = () => [...rows].reduce((left, row) => left - row.count(), MOST_PUZZLES);

  function shareTheRoom() {
    // A smaller size may lower a row's count, which leaves more for the rows before it too.
    for (const row of [...rows, ...rows]) row.offerCounts(room());
    addButton.hidden = room() === 0;
  }

  function add() {
    const row = makePuzzleRow(puzzles);
    const removal = makeButton({ class: "delete", title: "Remove", "aria-label": "Remove this puzzle" }, remove, "×");
    const item = make("li", {}, row.element, removal);

    function remove() {
      rows.delete(row);
      item.remove();
      shareTheRoom();
      addButton.focus();
    }

    rows.add(row);
    element.append(item);
    shareTheRoom();
    return item;
  }

  element.onchange = shareTheRoom;
  add();
  return { element, addButton, wishes: () => [...rows].map((row) => row.wish()) };
}
