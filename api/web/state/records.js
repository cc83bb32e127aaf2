// The best known lengths that wins in this browser have beaten. The service keeps only the new one.

import { readStored, store } from "../storage.js";

const keyOf = ({ id, attempt }) => `${id}/${attempt}`;

export const lengthBeatenBy = (game) => readStored("beaten")?.[keyOf(game)] ?? null;

export const noteBeaten = (game, length) => store("beaten", { ...readStored("beaten"), [keyOf(game)]: length });
