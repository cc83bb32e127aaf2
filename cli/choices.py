"""The choice of a puzzle, which several commands offer."""

from enum import StrEnum
from typing import TYPE_CHECKING

from puzzles.registry import PUZZLES

if TYPE_CHECKING:
    PuzzleChoice = StrEnum
else:
    PuzzleChoice = StrEnum("PuzzleChoice", list(PUZZLES))
