"""What is asked of the solver, and what it answers."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from puzzles.line import Line, replay
from puzzles.registry import PUZZLES


class Query(NamedTuple):
    """The arguments of `Puzzle.solve`, with the boards encoded."""

    puzzle: str
    start: str
    goal: str
    seconds: float | None


class Finding(NamedTuple):
    """A search's result as it comes from a solver process."""

    moves: list[str]
    lower_bound: int

    def as_line(self, query: Query) -> Line[Any]:
        rules = PUZZLES[query.puzzle]
        return replay(rules, rules.decode(query.start), self.moves, self.lower_bound)


Search = Callable[[Query], Awaitable[Line[Any]]]
