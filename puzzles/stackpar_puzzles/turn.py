"""One turn: a sequence of entries, played by the same rules in every puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from stackpar_puzzles.errors import IllegalMove, MalformedMove
from stackpar_puzzles.puzzle import BoardT, MoveT, Puzzle, Step

MAX_ATTEMPT_MOVES = 2_000_000


class Rejection(NamedTuple):
    """The entry that ended a turn early."""

    entry: object
    error: IllegalMove | MalformedMove

    @property
    def reason(self) -> str:
        return self.error.reason if isinstance(self.error, IllegalMove) else self.error.code


@dataclass(frozen=True, slots=True)
class Turn(Generic[BoardT]):
    """What became of each entry, and whether the turn ended on the goal."""

    applied: Sequence[Step[BoardT]]
    rejected: Rejection | None
    skipped: Sequence[object]
    ignored: Sequence[object]
    won: bool


def play_turn(
    puzzle: Puzzle[BoardT, MoveT],
    board: BoardT,
    goal: BoardT,
    entries: Sequence[object],
    *,
    max_moves: int | None = None,
    move_count: int = 0,
    first_peg: int = 0,
) -> Turn[BoardT]:
    """Play the first `max_moves` entries, up to the first that is refused.

    The win is judged once, at the end: passing through the goal does not count.
    `first_peg` is 0 or 1, and says how the entries number the pegs.
    """
    limit = puzzle.rules.default_max_moves if max_moves is None else max_moves
    applied: list[Step[BoardT]] = []
    rejected = None
    for entry in entries[:limit]:
        try:
            move = puzzle.notation.read_move(entry, board, first_peg)
            _check_room(move_count + len(applied))
            board = puzzle.rules.play(board, move)
        except (IllegalMove, MalformedMove) as error:
            if not first_peg and (advice := puzzle.notation.numbering_advice(entries, board)):
                error.args = (f"{error} {advice}",)
            rejected = Rejection(entry, error)
            break
        applied.append(Step(str(move), board))
    skipped = entries[len(applied) + 1 : limit]
    return Turn(applied, rejected, skipped, ignored=entries[limit:], won=board == goal)


def _check_room(move_count: int) -> None:
    if move_count >= MAX_ATTEMPT_MOVES:
        raise IllegalMove(
            "attempt_too_long",
            f"An attempt holds at most {MAX_ATTEMPT_MOVES:,} moves. Undo or reset to go on.",
        )
