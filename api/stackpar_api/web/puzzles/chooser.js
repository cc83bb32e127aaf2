// The menus that choose a puzzle, its size and its difficulty. Their choices come from the service.

import { make } from "../page/dom.js";
import { PUZZLE_UIS } from "./index.js";

/** @import { NewGame, Puzzles } from "../schemas.d.ts" */
/** @import { Size } from "./ui.d.ts" */

/**
 * Returns the labelled menus as `fields`, and functions that give the `settings` and the `size` as they are chosen.
 * @param {Puzzles} puzzles
 */
export function makeChooser(puzzles) {
  const [puzzle, difficulty] = ["puzzle", "difficulty"].map((name) => make("select", { name }));
  const difficultyField = make("label", {}, "Difficulty ", difficulty);
  const sizeFields = make("div", { class: "size-fields" });
  const ui = () => PUZZLE_UIS[puzzles[puzzle.value].name];
  /** @type {Size} */
  let size;

  const bands = () => ("difficulty_bands" in size ? size.difficulty_bands : []);

  /** Each menu keeps its choice where it can. Otherwise it takes the recommended size, or else the largest. */
  function listSizes() {
    let sizes = ui().sizes(puzzles[puzzle.value]);
    sizeFields.querySelectorAll("select").forEach((menu, index) => {
      const { nameOf } = ui().sizeMenus[index];
      const names = [...new Set(sizes.map(nameOf))];
      const recommended = menu.value ? null : sizes.find((each) => "recommended" in each && each.recommended);
      const chosen = names.includes(menu.value) ? menu.value : nameOf(recommended ?? sizes[sizes.length - 1]);
      menu.replaceChildren(...names.map((name) => new Option(name)));
      menu.value = chosen;
      sizes = sizes.filter((each) => nameOf(each) === chosen);
    });
    [size] = sizes;
    listDifficulties();
  }

  function listDifficulties() {
    const before = difficulty.value;
    const options = bands().map(({ difficulty: name, measure, lowest, highest }) => {
      const pars = measure === "par" ? `, par ${[...new Set([lowest, highest])].join("–")}` : "";
      return new Option(name + pars, name, false, name === before);
    });
    difficulty.replaceChildren(...options, ...(options.length ? [new Option("any", "any", false, before === "any")] : []));
    difficultyField.hidden = options.length === 0;
  }

  function showSizeMenus() {
    sizeFields.replaceChildren(...ui().sizeMenus.map(({ label }) => make("label", {}, `${label} `, make("select", { name: label.toLowerCase() }))));
    listSizes();
  }

  /** @returns {NewGame} */
  function settings() {
    const sized = ui().sizeSettings(size);
    if (sized.puzzle !== "abacostack") return sized;
    return { ...sized, difficulty: bands().find((band) => band.difficulty === difficulty.value)?.difficulty };
  }

  puzzle.replaceChildren(...Object.values(puzzles).map(({ name, title }) => new Option(title, name)));
  showSizeMenus();
  puzzle.onchange = showSizeMenus;
  sizeFields.onchange = listSizes;
  return { fields: [make("label", {}, "Puzzle ", puzzle), sizeFields, difficultyField], difficultyField, settings, size: () => size };
}
