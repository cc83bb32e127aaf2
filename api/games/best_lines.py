"""The best solution and bound that anyone has found, wherever a par may yet improve."""

from collections.abc import Collection
from typing import Any

from sqlmodel import Session, col, select

from api.database.dialects import insert_if_absent
from api.games import false_bounds
from api.games.lines import line_of
from api.solver import refutations
from models.records import Ends
from models.tables import BestLineRow
from puzzles.line import Line, best_of
from puzzles.puzzle import Par
from puzzles.registry import PUZZLES


def known_par(ends: Ends) -> Par | None:
    """The par if it takes no search."""
    rules = ends.rules
    length = rules.known_par(rules.decode(ends.start), rules.decode(ends.goal))
    return None if length is None else Par(length, lower_bound=length)


def is_kept(ends: Ends) -> bool:
    """Where a table gives the par, rows would pile up that save nobody any time."""
    return not (ends.rules.is_always_exact or known_par(ends))


def recorded_ends(puzzle: str, goal: str) -> Ends | None:
    """With the puzzle's `recorded_start` for this goal, if it has one."""
    rules = PUZZLES[puzzle]
    start = rules.recorded_start(rules.decode(goal))
    return None if start is None else Ends(puzzle, rules.encode(start), goal)


def find(session: Session, ends: Ends) -> Line[Any] | None:
    row = session.get(BestLineRow, _key_of(ends)) if is_kept(ends) else None
    return _line_in(row, ends) if row else None


def improves(known: Line[Any] | None, ends: Ends, line: Line[Any]) -> bool:
    """Whether a line from any board adds to what is known of this par."""
    if line.start != ends.rules.decode(ends.start) or not is_kept(ends):
        return False
    return known is None or best_of([known, line]) != known


def offer(session: Session, ends: Ends, line: Line[Any]) -> Line[Any] | None:
    """Keep what is better in the line, and return the best known now."""
    known = find(session, ends)
    if not improves(known, ends, line):
        if known and known.start == line.start:
            _compare(session, ends, [known, line])
        return known
    key = _key_of(ends)
    if insert_if_absent(session, BestLineRow, key | _columns_of(line)):
        return line
    row = session.get_one(BestLineRow, key, with_for_update=True, populate_existing=True)
    best = _compare(session, ends, [_line_in(row, ends), line])
    row.sqlmodel_update(_columns_of(best))
    return best


def pars(session: Session, wanted: Collection[Ends]) -> dict[Ends, Par]:
    """With one query at most. It leaves out those that take a search and have no line kept."""
    found = {ends: par for ends in wanted if (par := known_par(ends))}
    searched = {tuple(_key_of(ends).values()): ends for ends in wanted if ends not in found}
    query = select(BestLineRow).where(
        col(BestLineRow.puzzle).in_(PUZZLES),
        col(BestLineRow.goal).in_([goal for _, goal in searched]),
    )
    for row in session.exec(query) if searched else ():
        if ends := searched.get((row.puzzle, row.goal)):
            found[ends] = Par.of(len(row.moves.split()), row.lower_bound)
    return found


def _key_of(ends: Ends) -> dict[str, str]:
    """A row names the start as well, unless that is the recorded one."""
    implied = ends == recorded_ends(ends.puzzle, ends.goal)
    return {"puzzle": ends.puzzle, "goal": ends.goal if implied else f"{ends.goal}\n{ends.start}"}


def _compare(session: Session, ends: Ends, lines: list[Line[Any]]) -> Line[Any]:
    """The best of them. A bound that it beats is withdrawn wherever it was stored."""
    best, highest = best_of(lines), max(line.lower_bound for line in lines)
    if highest > best.par.length:
        refutations.report(ends.goal, highest, best.par.length)
        # No game may keep more than the best line does, or a later refutation would miss it.
        false_bounds.withdraw(session, ends, above=best.lower_bound)
    return best


def _columns_of(line: Line[Any]) -> dict[str, Any]:
    return {"moves": " ".join(line.moves), "lower_bound": line.lower_bound}


def _line_in(row: BestLineRow, ends: Ends) -> Line[Any]:
    return line_of(ends.puzzle, ends.start, row.moves, row.lower_bound)
