"""How a list's entries fared, and whether another reading of its text would have done better."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from puzzles.errors import MalformedMove
from puzzles.puzzle import AnyPuzzle
from puzzles.turn import Turn, play_turn


@dataclass(frozen=True)
class Trial:
    """What it finds only ever leads to advice. No verdict is taken from another reading."""

    puzzle: AnyPuzzle
    start: Any
    goal: Any
    turn: Turn[Any]

    @property
    def is_win(self) -> bool:
        return self.turn.won and not self.turn.rejected

    def is_move(self, entry: object) -> bool:
        try:
            self.puzzle.read_move(entry)
        except MalformedMove:
            return False
        return True

    def would_win(self, entries: Sequence[object]) -> bool:
        return self._of(entries).is_win

    def would_go_further(self, entries: Sequence[object], added: int = 0) -> bool:
        """Than the entries as they were read, and the `added` ones."""
        other = self._of(entries)
        return other.is_win or len(other.turn.applied) > len(self.turn.applied) + added

    def _of(self, entries: Sequence[object]) -> "Trial":
        turn = play_turn(self.puzzle, self.start, self.goal, entries, max_moves=len(entries))
        return replace(self, turn=turn)
