// Stepping through a game by slider, buttons and keys.

import { listenToButtons } from "./clicks.js";
import { isFreeKey } from "./keys.js";

const KEYS = { Home: "step-first", ArrowLeft: "step-back", ArrowRight: "step-on", End: "step-last" };

/** A `stepper` has a `position` and a `length`, and can `goTo` another. Listens until the signal aborts. */
export function listenToStepping(stepper, slider, signal) {
  const steps = {
    "step-first": () => stepper.goTo(0),
    "step-back": () => stepper.goTo(stepper.position - 1),
    "step-on": () => stepper.goTo(stepper.position + 1),
    "step-last": () => stepper.goTo(stepper.length),
  };
  const press = (event) => {
    if (!KEYS[event.key] || !isFreeKey(event)) return;
    event.preventDefault();
    steps[KEYS[event.key]]();
  };
  listenToButtons(steps, signal);
  slider.addEventListener("input", () => stepper.goTo(slider.valueAsNumber), { signal });
  document.addEventListener("keydown", press, { signal });
}
