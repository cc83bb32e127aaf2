// The slider and the buttons that step through a game.

import { numberText } from "../words/text.js";
import { setEnabled, update } from "./dom.js";

/**
 * @param {HTMLInputElement} slider
 * @param {{ position: number, length: number, span?: { first: number, last: number } }} state
 */
export function drawStepper(slider, { position, length, span = { first: 0, last: length } }) {
  const valueText = `After ${numberText(position)} of ${numberText(length)} moves`;
  update(slider, { min: span.first, max: span.last, "aria-valuetext": valueText });
  slider.valueAsNumber = position;
  const [canGoBack, canGoOn] = [position > 0, position < length];
  setEnabled({ "step-first": canGoBack, "step-back": canGoBack, "step-on": canGoOn, "step-last": canGoOn });
}
