"""Why the rules say no. Each message tells a player what was wrong."""

from typing import ClassVar


class PuzzleError(Exception):
    """Input that a puzzle refuses. `code` is stable; the message is for people."""

    code: ClassVar[str]
    field: ClassVar[str | None] = None
    """For the code `invalid_request`: the field of the request that is at fault."""


class MalformedMove(PuzzleError):
    """An entry that cannot be read as a move."""

    code = "malformed_move"


class GarbledMove(MalformedMove):
    """An unreadable entry that was plainly meant as a move, so a listing must not pass over it."""


class IllegalMove(PuzzleError):
    """A readable move that the rules refuse on this board."""

    code = "illegal_move"

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class NoPegs(PuzzleError):
    """A number for the first peg of a puzzle that has none."""

    code, field = "invalid_request", "first_peg"


class BadPegNames(PuzzleError):
    """Names for the pegs of a puzzle that has none."""

    code, field = "invalid_request", "peg_names"


class BadTemplate(PuzzleError):
    """A template that does not say how one move of the puzzle is written."""

    code, field = "invalid_request", "template"


class InvalidCard(PuzzleError):
    """A card in an unknown form, or with the wrong beads."""

    code = "invalid_card"


class InvalidBoard(PuzzleError):
    """A board that the rules do not allow."""

    code = "invalid_board"


class GoalImpossible(PuzzleError):
    """A goal that no sequence of moves reaches."""

    code = "goal_impossible"


class AlreadySolved(PuzzleError):
    """A new game whose goal is its start."""

    code = "already_solved"


class Stopped(PuzzleError):
    """Work that has no answer until it is whole, and that its caller no longer wants."""

    code = "solver_busy"
