"""The solutions that are stored: a game's own, and the best that anyone has found for its par."""

from collections.abc import Collection
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, Literal

from sqlmodel import Session, col, select, update

from stackpar_api.database.dialects import insert_if_absent
from stackpar_api.solver import process
from stackpar_models.records import Ends, GameRecord
from stackpar_models.tables import BestLineRow, GameRow, LineRow
from stackpar_puzzles.line import Line, best_of, replay
from stackpar_puzzles.puzzle import Par
from stackpar_puzzles.registry import PUZZLES


@lru_cache(maxsize=64)  # Each hint reads the same few lines twice.
def line_of(puzzle: str, start: str, moves: str, lower_bound: int) -> Line[Any]:
    """From its stored form."""
    board = PUZZLES[puzzle].notation.decode(start)
    return replay(PUZZLES[puzzle], board, moves.split(), lower_bound)


def kept(session: Session, game: GameRecord) -> dict[str, Line[Any]]:
    """By their purpose."""
    return {
        row.purpose: line_of(game.puzzle, row.start, row.moves, row.lower_bound)
        for row in session.exec(select(LineRow).where(LineRow.game == game.number))
    }


def keep(
    session: Session, game: GameRecord, purpose: Literal["par", "hints"], line: Line[Any]
) -> None:
    session.merge(
        LineRow(
            game=game.number,
            purpose=purpose,
            start=game.notation.encode(line.start),
            moves=" ".join(line.moves),
            lower_bound=line.lower_bound,
        )
    )


def known_par(ends: Ends) -> Par | None:
    """The par if it takes no search."""
    length = PUZZLES[ends.puzzle].solver.known_par(*ends.boards)
    return None if length is None else Par(length, lower_bound=length)


def is_kept(ends: Ends) -> bool:
    """Where a table gives the par, rows would pile up that save nobody any time."""
    return not (ends.method.is_exact or known_par(ends))


def recorded_ends(puzzle: str, goal: Any) -> Ends | None:
    """With the puzzle's `recorded_start` for this goal, if it has one."""
    start = PUZZLES[puzzle].solver.recorded_start(goal)
    return None if start is None else Ends.of(puzzle, start, goal)


def best(session: Session, ends: Ends) -> Line[Any] | None:
    row = session.get(BestLineRow, ends._asdict()) if is_kept(ends) else None
    return _line_in(row) if row else None


def improves(known: Line[Any] | None, ends: Ends, line: Line[Any]) -> bool:
    """Whether a line from any board adds to what is known of this par."""
    if line.start != ends.boards[0] or not is_kept(ends):
        return False
    return known is None or best_of([known, line]) != known


def offer(session: Session, ends: Ends, line: Line[Any]) -> Line[Any] | None:
    """Keep what is better in the line, and return the best known now."""
    known = best(session, ends)
    if not improves(known, ends, line):
        if known and known.start == line.start:
            _compare(session, ends, [known, line])
        return known
    key = ends._asdict()
    if insert_if_absent(session, BestLineRow, key | _columns_of(line)):
        return line
    row = session.get_one(BestLineRow, key, with_for_update=True, populate_existing=True)
    better = _compare(session, ends, [_line_in(row), line])
    row.sqlmodel_update(_columns_of(better))
    return better


def pars(session: Session, wanted: Collection[Ends]) -> dict[Ends, Par]:
    """With one query at most. It leaves out those that take a search and have no line kept."""
    found = {ends: par for ends in wanted if (par := known_par(ends))}
    searched = {ends for ends in wanted if ends not in found}
    query = select(BestLineRow).where(
        col(BestLineRow.puzzle).in_(PUZZLES),
        col(BestLineRow.goal).in_([ends.goal for ends in searched]),
    )
    for row in session.exec(query) if searched else ():
        if (ends := Ends(row.puzzle, row.start, row.goal)) in searched:
            found[ends] = Par.of(len(row.moves.split()), row.lower_bound)
    return found


def _compare(session: Session, ends: Ends, lines: list[Line[Any]]) -> Line[Any]:
    """The best of them. A bound that it beats is withdrawn wherever it was stored."""
    best, highest = best_of(lines), max(line.lower_bound for line in lines)
    if highest > best.par.length:
        process.report_false_bound(ends.goal, highest, best.par.length)
        # No game may keep more than the best line does, or a later refutation would miss it.
        _withdraw_bounds(session, ends, above=best.lower_bound)
    return best


def _columns_of(line: Line[Any]) -> dict[str, Any]:
    return {"moves": " ".join(line.moves), "lower_bound": line.lower_bound}


def _line_in(row: BestLineRow) -> Line[Any]:
    return line_of(row.puzzle, row.start, row.moves, row.lower_bound)


def _withdraw_bounds(session: Session, ends: Ends, *, above: int) -> None:
    """False ones, as damaged tables can give. A game that is locked is mended by a win or help."""
    misled = (
        select(GameRow.number).filter_by(**ends._asdict()).where(GameRow.par_lower_bound > above)
    )
    for number in session.exec(misled.with_for_update(skip_locked=True)).all():
        withdraw_bounds_of(session, number)
        session.exec(
            update(GameRow)
            .filter_by(number=number)
            .values(par_lower_bound=0, version=GameRow.version + 1, updated_at=datetime.now(UTC))
        )


def withdraw_bounds_of(session: Session, game: int) -> None:
    session.exec(update(LineRow).where(col(LineRow.game) == game).values(lower_bound=0))
