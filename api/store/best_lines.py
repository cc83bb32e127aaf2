"""The best solution and bound that anyone has found, for each goal whose par takes a search."""

from typing import Any

from sqlmodel import Session

from models.tables import BestLineRow
from puzzles.line import Line, best_of, replay
from puzzles.registry import PUZZLES


def is_kept_for(puzzle: str, goal: str) -> bool:
    return _start_for(puzzle, goal) is not None


def find(session: Session, puzzle: str, goal: str) -> Line[Any] | None:
    row = session.get(BestLineRow, (puzzle, goal)) if is_kept_for(puzzle, goal) else None
    return _line_in(row) if row else None


def improves(known: Line[Any] | None, puzzle: str, goal: str, line: Line[Any]) -> bool:
    """Whether a line from any board adds to what is known of the goal's par."""
    if line.start != _start_for(puzzle, goal):
        return False
    return known is None or best_of([known, line]) != known


def offer(session: Session, puzzle: str, goal: str, line: Line[Any]) -> Line[Any] | None:
    """Keep what is better in the line, and return the best known now."""
    known = find(session, puzzle, goal)
    if not improves(known, puzzle, goal, line):
        return known
    row = session.get(BestLineRow, (puzzle, goal), with_for_update=True, populate_existing=True)
    best = best_of([_line_in(row), line]) if row else line
    row = row or BestLineRow(puzzle=puzzle, goal=goal, moves="", lower_bound=0)
    row.moves, row.lower_bound = " ".join(best.moves), best.lower_bound
    session.add(row)
    session.flush()
    return best


def _start_for(puzzle: str, goal: str) -> object:
    rules = PUZZLES[puzzle]
    return rules.recorded_start(rules.decode(goal))


def _line_in(row: BestLineRow) -> Line[Any]:
    start = _start_for(row.puzzle, row.goal)
    return replay(PUZZLES[row.puzzle], start, row.moves.split(), row.lower_bound)
