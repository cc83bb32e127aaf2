// The form for a new game. Its choices come from the service.

import { byId } from "./dom.js";
import { LOOKS } from "./puzzles/index.js";

export function offerNewGames(puzzles, onStart) {
  const form = byId("setup");
  const { puzzle, size, difficulty } = form.elements;
  const chosenSize = () => puzzles[puzzle.value].sizes[size.value];

  function offerDifficulties() {
    const bands = chosenSize().difficulty_bands ?? [];
    const before = difficulty.value;
    const options = bands.map(({ difficulty: name, measure, lowest, highest }) => {
      const pars = measure === "par" ? `, par ${[...new Set([lowest, highest])].join("–")}` : "";
      return new Option(name + pars, name, false, name === before);
    });
    difficulty.replaceChildren(...options, ...(bands.length ? [new Option("any", "any", false, before === "any")] : []));
    difficulty.closest("label").hidden = bands.length === 0;
  }

  function offerSizes() {
    const { sizes } = puzzles[puzzle.value];
    const name = (each) => LOOKS[puzzle.value].sizeName(each) + (each.recommended ? " ★" : "");
    size.replaceChildren(...sizes.map((each, index) => new Option(name(each), index)));
    size.value = sizes.findIndex((each) => each.recommended);
    offerDifficulties();
  }

  function settings() {
    const asked = difficulty.value && difficulty.value !== "any" ? { difficulty: difficulty.value } : {};
    return { puzzle: puzzle.value, ...LOOKS[puzzle.value].sizeSettings(chosenSize()), ...asked };
  }

  puzzle.replaceChildren(...Object.values(puzzles).map(({ name, title }) => new Option(title, name)));
  offerSizes();
  puzzle.onchange = offerSizes;
  size.onchange = offerDifficulties;
  form.onsubmit = (event) => {
    event.preventDefault();
    onStart(settings());
  };
  return settings;
}
