// The switch that colours the moves, and its verdicts in words.

import { PUZZLE_UIS } from "../puzzles/index.js";
import { problemText } from "../words/problems.js";
import { VERDICTS } from "../words/verdicts.js";
import { byId, inputById, make } from "./dom.js";
import { makeMark } from "./mark.js";

/** @import { Game } from "../schemas.d.ts" */
/** @import { MoveColours } from "../state/move-colours.js" */
/** @import { Verdict } from "../words/verdicts.js" */

/** @param {MoveColours} colours @param {Game} game */
export function drawMoveColours({ isOn, marks, problem }, game) {
  /** @param {Verdict} verdict */
  const group = (verdict) => {
    const moves = marks.filter((mark) => mark.verdict === verdict).map(({ move }) => move);
    if (moves.length === 0) return [];
    const title = moves.map(PUZZLE_UIS[game.puzzle].describeMove).join(", ");
    return make("span", { title }, makeMark(verdict), ` ${VERDICTS[verdict].name}: ${moves.join(", ")} `);
  };
  const instead = problem ? `The moves could not be coloured. ${problemText(problem)}` : marks.length === 0 && "Colouring the moves…";
  inputById("colour-moves").checked = isOn;
  byId("colouring").hidden = !isOn || game.status !== "playing";
  byId("retry-colours").hidden = !problem;
  const verdicts = /** @type {Verdict[]} */ (Object.keys(VERDICTS));
  const list = make("p", {}, isOn && instead, ...verdicts.flatMap(group));
  // A screen reader would read the same list out again.
  if (list.textContent !== byId("verdicts").textContent) byId("verdicts").replaceChildren(...list.childNodes);
}
