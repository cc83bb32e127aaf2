"""Every puzzle, by name."""

from puzzles.abacostack.puzzle import ABACOSTACK
from puzzles.hanoi.puzzle import HANOI
from puzzles.puzzle import AnyPuzzle

_ALL: list[AnyPuzzle] = [
    ABACOSTACK,
    HANOI,
]
PUZZLES = {puzzle.name: puzzle for puzzle in _ALL}
