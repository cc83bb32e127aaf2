"""What is asked of the solver, and how an action asks without searching in its transaction."""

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


class SearchNeeded(Exception):
    """Leaves the transaction. The action is run again when the search is done."""

    def __init__(self, query: Query) -> None:
        self.query = query


class Searches(dict[Query, Line[Any]]):
    """The results of a request's searches so far. Looking up any other asks for it."""

    def __missing__(self, query: Query) -> Line[Any]:
        raise SearchNeeded(query)
