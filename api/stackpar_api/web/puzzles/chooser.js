// The three menus that choose a puzzle. Their choices come from the service.

import { make } from "../page/dom.js";
import { PUZZLE_UIS } from "./index.js";

/** @import { NewGame, Puzzles } from "../schemas.d.ts" */

const RECOMMENDED = "Recommended";

/**
 * Returns the labelled menus as `fields`, and functions that give the `settings` and the `size` as they are chosen.
 * @param {Puzzles} puzzles
 */
export function makeChooser(puzzles) {
  const [puzzle, size, difficulty] = ["puzzle", "size", "difficulty"].map((name) => make("select", { name }));
  const difficultyField = make("label", {}, "Difficulty ", difficulty);
  const fields = [make("label", {}, "Puzzle ", puzzle), make("label", {}, "Size ", size), difficultyField];
  const ui = () => PUZZLE_UIS[puzzles[puzzle.value].name];
  const chosenSize = () => sizesOnOffer()[Number(size.value)].size;

  function sizesOnOffer() {
    const info = puzzles[puzzle.value];
    const usual = info.sizes.map((each) => ({ size: each, group: each.recommended ? RECOMMENDED : "Other sizes" }));
    return [...usual, ...(ui().moreSizes?.(info) ?? [])];
  }

  function bandsOfSize() {
    const chosen = chosenSize();
    return "difficulty_bands" in chosen ? chosen.difficulty_bands : [];
  }

  function listDifficulties() {
    const bands = bandsOfSize();
    const before = difficulty.value;
    const options = bands.map(({ difficulty: name, measure, lowest, highest }) => {
      const pars = measure === "par" ? `, par ${[...new Set([lowest, highest])].join("–")}` : "";
      return new Option(name + pars, name, false, name === before);
    });
    difficulty.replaceChildren(...options, ...(bands.length ? [new Option("any", "any", false, before === "any")] : []));
    difficultyField.hidden = bands.length === 0;
  }

  function listSizes() {
    const offers = sizesOnOffer();
    const options = offers.map((each, index) => new Option(ui().sizeName(each.size), String(index)));
    const labels = [...new Set([RECOMMENDED, ...offers.map(({ group }) => group)])];
    size.replaceChildren(...labels.map((label) => make("optgroup", { label }, ...options.filter((_, index) => offers[index].group === label))));
    size.value = String(offers.findIndex(({ group }) => group === RECOMMENDED));
    listDifficulties();
  }

  /** @returns {NewGame} */
  function settings() {
    const sized = ui().sizeSettings(chosenSize());
    if (sized.puzzle !== "abacostack") return sized;
    return { ...sized, difficulty: bandsOfSize().find((band) => band.difficulty === difficulty.value)?.difficulty };
  }

  puzzle.replaceChildren(...Object.values(puzzles).map(({ name, title }) => new Option(title, name)));
  listSizes();
  puzzle.onchange = listSizes;
  size.onchange = listDifficulties;
  return { fields, difficultyField, settings, size: chosenSize };
}
