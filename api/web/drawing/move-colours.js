// The switch that colours the moves, and its verdicts in words.

import { PUZZLE_UIS } from "../puzzles/index.js";
import { problemText } from "../words/problems.js";
import { VERDICTS } from "../words/verdicts.js";
import { byId, make } from "./dom.js";
import { makeMark } from "./mark.js";

export function drawMoveColours({ isOn, marks, problem }, game) {
  const group = ([verdict, { name }]) => {
    const moves = marks.filter((mark) => mark.verdict === verdict).map(({ move }) => move);
    if (moves.length === 0) return [];
    const title = moves.map(PUZZLE_UIS[game.puzzle].describeMove).join(", ");
    return make("span", { title }, makeMark(verdict), ` ${name}: ${moves.join(", ")} `);
  };
  const failure = problem ? [`The moves could not be coloured. ${problemText(problem)}`] : [];
  byId("colour-moves").checked = isOn;
  byId("verdicts").hidden = !isOn || game.status !== "playing";
  const list = make("p", {}, ...failure, ...Object.entries(VERDICTS).flatMap(group));
  // A screen reader would read the same list out again.
  if (list.textContent !== byId("verdicts").textContent) byId("verdicts").replaceChildren(...list.childNodes);
}
