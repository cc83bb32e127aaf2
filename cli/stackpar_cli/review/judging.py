"""From answers to their reviews. What is wrong with one answer is that answer's result."""

from dataclasses import replace
from typing import Any, NamedTuple

from rich.console import Console

from stackpar.answers import review_of
from stackpar.setups import Checked
from stackpar_cli.common import start_solver
from stackpar_cli.review.options import Fields
from stackpar_puzzles.puzzle import Par
from stackpar_puzzles.review.distance_graph import DistanceGraph
from stackpar_puzzles.review.scoring import Score
from stackpar_puzzles.review.verdict import Review

_BOARDS_KEPT = 20_000
"""For all goals together. A board takes about half a kilobyte."""


class Row(NamedTuple):
    fields: Fields | None
    """None for a line that is no JSON object."""
    text: str
    """Its JSON, as it was written."""


class Result(NamedTuple):
    name: str
    """A file's path, or a row's id."""
    task: Checked | None = None
    review: Review[Any] | None = None
    score: Score | None = None
    """In place of a review, where only a summary is wanted."""
    error: str | None = None
    """Why there is no review."""
    row: Row | None = None
    """A file has none."""
    is_handed_in: bool = False
    """Whether a file without a review is someone's answer all the same, and so scores 0."""

    @property
    def solved(self) -> bool:
        return self.review is not None and self.review.solved


class Judge:
    """Reviews one answer after another. Those with one goal share what was learned about it."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._started: set[str] = set()
        self._graphs: dict[tuple[str, Any], DistanceGraph[Any]] = {}
        """The latest to be used comes last."""
        self._board_count = 0

    def review(self, task: Checked, answer: object, *, with_steps: bool) -> Review[Any]:
        (puzzle, start, goal, _), options = task
        if not with_steps:
            task = task._replace(options=options.model_copy(update={"limit": 0}))
        if puzzle.solver.method(goal).is_exact:
            return review_of(task, answer)
        if puzzle.name not in self._started:
            self._started.add(puzzle.name)
            start_solver(task.question, self._console)
        key = puzzle.name, goal
        graph = self._take(key) or DistanceGraph(puzzle, goal)
        found = review_of(task, answer, graph)
        if graph.board_count > _BOARDS_KEPT // 2:
            graph = DistanceGraph(puzzle, goal)
            graph.add_solution(start, found.lines[0])
        self._keep(key, graph)
        return found

    def _take(self, key: tuple[str, Any]) -> DistanceGraph[Any] | None:
        graph = self._graphs.pop(key, None)
        self._board_count -= graph.board_count if graph else 0
        return graph

    def _keep(self, key: tuple[str, Any], graph: DistanceGraph[Any]) -> None:
        while self._graphs and self._board_count + graph.board_count > _BOARDS_KEPT:
            self._take(next(iter(self._graphs)))
        self._graphs[key] = graph
        self._board_count += graph.board_count


def with_one_par(results: list[Result]) -> list[Result]:
    """On a large card a later file may lower the par. All are shown the same."""
    pars = [result.review.par for result in results if result.review]
    if not pars:
        return results
    best = Par.of(min(par.length for par in pars), *(par.lower_bound for par in pars))
    return [
        each._replace(review=replace(each.review, par=best)) if each.review else each
        for each in results
    ]
