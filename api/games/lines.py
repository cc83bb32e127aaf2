"""The solutions that are kept with a game."""

from typing import Any, Literal

from sqlmodel import Session, select

from models.records import GameRecord
from models.tables import LineRow
from puzzles.line import Line, replay


def kept(session: Session, game: GameRecord) -> dict[str, Line[Any]]:
    """By their purpose."""
    rules = game.rules
    return {
        row.purpose: replay(rules, rules.decode(row.start), row.moves.split(), row.lower_bound)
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
