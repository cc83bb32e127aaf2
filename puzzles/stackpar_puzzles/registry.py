"""Every puzzle, by name."""

from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.hanoi.puzzle import HANOI
from stackpar_puzzles.puzzle import AnyPuzzle

_ALL: list[AnyPuzzle] = [
    ABACOSTACK,
    HANOI,
]
PUZZLES = {puzzle.name: puzzle for puzzle in _ALL}
