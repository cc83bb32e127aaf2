"""The best solution and bound that anyone has found, for each goal whose par takes a search."""

from collections.abc import Collection
from typing import Any

from sqlmodel import Session, col, select

from api.database.dialects import insert_if_absent
from api.solver import refutations
from api.store import false_bounds
from models.tables import BestLineRow
from puzzles.line import Line, best_of, replay
from puzzles.puzzle import Par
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
        if known and known.start == line.start:
            _compare(session, puzzle, goal, [known, line])
        return known
    key = {"puzzle": puzzle, "goal": goal}
    if insert_if_absent(session, BestLineRow, key | _columns_of(line)):
        return line
    row = session.get_one(BestLineRow, key, with_for_update=True, populate_existing=True)
    best = _compare(session, puzzle, goal, [_line_in(row), line])
    row.sqlmodel_update(_columns_of(best))
    return best


def pars(session: Session, goals: Collection[str]) -> dict[tuple[str, str], Par]:
    """By puzzle and goal."""
    query = select(BestLineRow).where(
        col(BestLineRow.puzzle).in_(PUZZLES), col(BestLineRow.goal).in_(goals)
    )
    return {
        (row.puzzle, row.goal): Par.of(len(row.moves.split()), row.lower_bound)
        for row in (session.exec(query) if goals else ())
    }


def _compare(session: Session, puzzle: str, goal: str, lines: list[Line[Any]]) -> Line[Any]:
    """The best of them. A bound that it beats is withdrawn wherever it was stored."""
    best, highest = best_of(lines), max(line.lower_bound for line in lines)
    if highest > best.par.length:
        refutations.report(goal, highest, best.par.length)
        # No game may keep more than the best line does, or a later refutation would miss it.
        false_bounds.withdraw(session, puzzle, goal, above=best.lower_bound)
    return best


def _columns_of(line: Line[Any]) -> dict[str, Any]:
    return {"moves": " ".join(line.moves), "lower_bound": line.lower_bound}


def _start_for(puzzle: str, goal: str) -> object:
    rules = PUZZLES[puzzle]
    return rules.recorded_start(rules.decode(goal))


def _line_in(row: BestLineRow) -> Line[Any]:
    start = _start_for(row.puzzle, row.goal)
    return replay(PUZZLES[row.puzzle], start, row.moves.split(), row.lower_bound)
