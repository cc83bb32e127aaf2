// How each puzzle is drawn, by the name that the service gives it.
//
// A board reports input as an intent: a function that is called when its turn comes, and returns the
// `moves` that the input then means, `advice` for the player, or nothing. It also shows a hint, and
// marks: moves that are legal on the board as it is shown, each with a verdict.

import abacostack from "./abacostack.js";
import hanoi from "./hanoi.js";

export const PUZZLE_UIS = { abacostack, hanoi };
