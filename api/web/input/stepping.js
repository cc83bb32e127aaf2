// Stepping through a game by slider, buttons and keys.

import { listenToButtons } from "./clicks.js";
import { isForThePage } from "./keys.js";

const KEYS = { Home: "step-first", ArrowLeft: "step-back", ArrowRight: "step-on", End: "step-last" };

/** A `walk` has a `position` and a `length`, and can `goTo` another. Listens until the signal aborts. */
export function listenToStepping(walk, slider, signal) {
  const steps = {
    "step-first": () => walk.goTo(0),
    "step-back": () => walk.goTo(walk.position - 1),
    "step-on": () => walk.goTo(walk.position + 1),
    "step-last": () => walk.goTo(walk.length),
  };
  const press = (event) => {
    if (!KEYS[event.key] || !isForThePage(event)) return;
    event.preventDefault();
    steps[KEYS[event.key]]();
  };
  listenToButtons(steps, signal);
  slider.addEventListener("input", () => walk.goTo(slider.valueAsNumber), { signal });
  document.addEventListener("keydown", press, { signal });
}
