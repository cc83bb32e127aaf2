// Each puzzle's UI, by the name that the service gives it. ui.d.ts says what one holds.

import { abacostack } from "./abacostack.js";
import { hanoi } from "./hanoi.js";

/** @import { PuzzleName } from "../schemas.d.ts" */
/** @import { PuzzleUi } from "./ui.d.ts" */

/** @type {Record<PuzzleName, PuzzleUi>} */
export const PUZZLE_UIS = { abacostack, hanoi };
