"""Every puzzle, by name."""

from puzzles.abacostack.puzzle import ABACOSTACK
from puzzles.hanoi.puzzle import HANOI
from puzzles.puzzle import AnyPuzzle

_ALL: list[AnyPuzzle] = [
    ABACOSTACK,
    HANOI,
]
PUZZLES = {puzzle.name: puzzle for puzzle in _ALL}


def rules_for(name: str, board: str) -> AnyPuzzle:
    """The puzzle as it is played on an encoded board."""
    puzzle = PUZZLES[name]
    return puzzle.on(puzzle.decode(board)) if puzzle.variant else puzzle
