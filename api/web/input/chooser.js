// The three menus that choose a puzzle. Their choices come from the service.

import { make } from "../drawing/dom.js";
import { PUZZLE_UIS } from "../puzzles/index.js";

/** @import { NewGame, Puzzles } from "../schemas.d.ts" */

/**
 * Returns the labelled menus as `fields`, and a function that gives the `settings` as they are chosen.
 * @param {Puzzles} puzzles
 */
export function makeChooser(puzzles) {
  const [puzzle, size, difficulty] = ["puzzle", "size", "difficulty"].map((name) => make("select", { name }));
  const difficultyField = make("label", {}, "Difficulty ", difficulty);
  const fields = [make("label", {}, "Puzzle ", puzzle), make("label", {}, "Size ", size), difficultyField];
  const chosenSize = () => puzzles[puzzle.value].sizes[Number(size.value)];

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
    const { name, sizes } = puzzles[puzzle.value];
    const options = sizes.map((each, index) => new Option(PUZZLE_UIS[name].sizeName(each), String(index)));
    /** @param {string} label @param {boolean} isRecommended */
    const group = (label, isRecommended) =>
      make("optgroup", { label }, ...options.filter((_, index) => sizes[index].recommended === isRecommended));
    size.replaceChildren(group("Recommended", true), group("Other sizes", false));
    size.value = String(sizes.findIndex((each) => each.recommended));
    listDifficulties();
  }

  /** @returns {NewGame} */
  function settings() {
    const sized = PUZZLE_UIS[puzzles[puzzle.value].name].sizeSettings(chosenSize());
    if (sized.puzzle !== "abacostack") return sized;
    return { ...sized, difficulty: bandsOfSize().find((band) => band.difficulty === difficulty.value)?.difficulty };
  }

  puzzle.replaceChildren(...Object.values(puzzles).map(({ name, title }) => new Option(title, name)));
  listSizes();
  puzzle.onchange = listSizes;
  size.onchange = listDifficulties;
  return { fields, settings };
}
