// The best known lengths that wins in this browser have beaten. The service keeps only the new one.

import { recall, remember } from "../memory.js";

const keyOf = ({ id, attempt }) => `${id}/${attempt}`;

export const lengthBeatenBy = (game) => recall("beaten")?.[keyOf(game)] ?? null;

export const noteBeaten = (game, length) => remember("beaten", { ...recall("beaten"), [keyOf(game)]: length });
