// How each puzzle is drawn, by the name that the service gives it.

import abacostack from "./abacostack.js";
import hanoi from "./hanoi.js";

export const LOOKS = { abacostack, hanoi };
