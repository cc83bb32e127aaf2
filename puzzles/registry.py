"""Every puzzle, by name."""

from puzzles.abacostack.puzzle import ABACOSTACK
from puzzles.hanoi.puzzle import HANOI
from puzzles.puzzle import AnyPuzzle

PUZZLES: dict[str, AnyPuzzle] = {ABACOSTACK.name: ABACOSTACK, HANOI.name: HANOI}
