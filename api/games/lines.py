"""The solutions that are kept with a game."""

from functools import lru_cache
from typing import Any, Literal

from sqlmodel import Session, select

from models.records import GameRecord
from models.tables import LineRow
from puzzles.line import Line, replay
from puzzles.registry import rules_for


@lru_cache(maxsize=64)  # Each hint reads the same few lines twice.
def line_of(puzzle: str, start: str, moves: str, lower_bound: int) -> Line[Any]:
    """From its stored form."""
    rules = rules_for(puzzle, start)
    return replay(rules, rules.decode(start), moves.split(), lower_bound)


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
            start=game.rules.encode(line.start),
            moves=" ".join(line.moves),
            lower_bound=line.lower_bound,
        )
    )
