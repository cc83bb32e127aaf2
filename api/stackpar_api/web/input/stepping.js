// Stepping through a game by slider, buttons and keys.

import { listenToButtons } from "./clicks.js";
import { isFreeKey } from "./keys.js";

/** @type {Record<string, string>} */
const KEYS = { Home: "step-first", ArrowLeft: "step-back", ArrowRight: "step-on", End: "step-last" };

/**
 * Listens until the signal aborts.
 * @param {{ position: number, length: number, goTo(position: number): void }} stepper
 * @param {HTMLInputElement} slider
 * @param {AbortSignal} signal
 */
export function listenToStepping(stepper, slider, signal) {
  /** @type {Record<string, () => void>} */
  const steps = {
    "step-first": () => stepper.goTo(0),
    "step-back": () => stepper.goTo(stepper.position - 1),
    "step-on": () => stepper.goTo(stepper.position + 1),
    "step-last": () => stepper.goTo(stepper.length),
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (!KEYS[event.key] || !isFreeKey(event)) return;
    event.preventDefault();
    steps[KEYS[event.key]]();
  };
  listenToButtons(steps, signal);
  slider.addEventListener("input", () => stepper.goTo(slider.valueAsNumber), { signal });
  document.addEventListener("keydown", press, { signal });
}
