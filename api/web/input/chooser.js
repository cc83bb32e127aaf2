// The three menus that choose a puzzle. Their choices come from the service.

import { make } from "../drawing/dom.js";
import { PUZZLE_UIS } from "../puzzles/index.js";

/** Returns the labelled menus as `fields`, and a function that gives the `settings` as they are chosen. */
export function makeChooser(puzzles) {
  const [puzzle, size, difficulty] = ["puzzle", "size", "difficulty"].map((name) => make("select", { name }));
  const fields = [make("label", {}, "Puzzle ", puzzle), make("label", {}, "Size ", size), make("label", {}, "Difficulty ", difficulty)];
  const chosenSize = () => puzzles[puzzle.value].sizes[size.value];

  function listDifficulties() {
    const bands = chosenSize().difficulty_bands ?? [];
    const before = difficulty.value;
    const options = bands.map(({ difficulty: name, measure, lowest, highest }) => {
      const pars = measure === "par" ? `, par ${[...new Set([lowest, highest])].join("–")}` : "";
      return new Option(name + pars, name, false, name === before);
    });
    difficulty.replaceChildren(...options, ...(bands.length ? [new Option("any", "any", false, before === "any")] : []));
    difficulty.closest("label").hidden = bands.length === 0;
  }

  function listSizes() {
    const { sizes } = puzzles[puzzle.value];
    const options = sizes.map((each, index) => new Option(PUZZLE_UIS[puzzle.value].sizeName(each), index));
    const group = (label, isRecommended) =>
      make("optgroup", { label }, ...options.filter((_, index) => sizes[index].recommended === isRecommended));
    size.replaceChildren(group("Recommended", true), group("Other sizes", false));
    size.value = sizes.findIndex((each) => each.recommended);
    listDifficulties();
  }

  function settings() {
    // A seed tells this game from one on a given card, whose next card keeps to its difficulty.
    const anyCard = { seed: crypto.getRandomValues(new Uint32Array(1))[0] };
    const asked = difficulty.value === "any" ? anyCard : difficulty.value && { difficulty: difficulty.value };
    return { puzzle: puzzle.value, ...PUZZLE_UIS[puzzle.value].sizeSettings(chosenSize()), ...asked };
  }

  puzzle.replaceChildren(...Object.values(puzzles).map(({ name, title }) => new Option(title, name)));
  listSizes();
  puzzle.onchange = listSizes;
  size.onchange = listDifficulties;
  return { fields, settings };
}
