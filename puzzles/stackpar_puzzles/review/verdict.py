"""Judging a list of moves: how far it gets, and where it loses moves."""

import time
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from stackpar_puzzles.line import Line
from stackpar_puzzles.listings.listing import Reading
from stackpar_puzzles.puzzle import BoardT, Method, Par, Puzzle, Solution, Step, never
from stackpar_puzzles.review.distance_graph import DistanceGraph
from stackpar_puzzles.review.playing import Failure, PassedOver, ReadAs, Rejected, play_through
from stackpar_puzzles.review.scheduler import SearchScheduler
from stackpar_puzzles.review.scoring import (
    Question,
    Verdict,
    reference_par,
    score_of_win,
    verdict_on_win,
)


@dataclass(frozen=True, eq=False)
class Submission(Generic[BoardT]):
    """Moves to review, and what is wanted of the review."""

    start: BoardT
    goal: BoardT
    moves: object
    """A listing, its entries, or chat messages."""
    reading: Reading = field(default_factory=Reading)
    seconds: float = 5
    shown: slice | None = None
    """Which steps to judge one by one. None means all."""
    with_options: bool = False
    known: Sequence[Line[BoardT]] = ()
    """Solutions from any boards to this goal, to start from."""


class JudgedStep(NamedTuple, Generic[BoardT]):
    number: int
    step: Step[BoardT]
    left: Par
    lost: int | None
    """None without a proof."""
    better: str | None


class Option(NamedTuple):
    move: str
    left: Par


@dataclass(frozen=True)
class Review(Generic[BoardT]):
    move_count: int
    rejected: Rejected | None
    failure: Failure | None
    """The verdict on a list that did not win. That on a win depends on the par."""
    advice: list[str]
    passed_over: list[PassedOver]
    read_as: ReadAs
    score: float
    board: BoardT
    par: Par
    left: Par
    first_mistake: int | None
    better: str | None
    """For the first mistake."""
    exact: bool
    steps: list[JudgedStep[BoardT]]
    options: list[Option] | None
    lines: list[Line[BoardT]]
    """Where they took a search: the best known from the start, and from the final board."""
    refutes_a_bound: bool = False
    """Whether a lower bound that it began with, or found, turned out to be false."""

    @property
    def solved(self) -> bool:
        return self.failure is None

    @property
    def lost(self) -> int:
        return self.move_count + self.left.length - self.par.length

    @property
    def verdict(self) -> Verdict:
        return self.failure or verdict_on_win(self.move_count, self.par)


_Solutions = Callable[[BoardT], Solution[BoardT]]


def review(
    puzzle: Puzzle[BoardT, Any],
    submission: Submission[BoardT],
    stop: Callable[[], bool] = never,
    graph: DistanceGraph[BoardT] | None = None,
) -> Review[BoardT]:
    """Once `stop` is true, the seconds are up. Raises `TooManyMoves`.

    A `graph` for the same goal brings what earlier reviews learned, and keeps what this one does.
    """
    deadline = time.monotonic() + submission.seconds
    start, goal = submission.start, submission.goal
    method = puzzle.solver.method(goal)
    played = play_through(puzzle, start, goal, submission.moves, submission.reading)
    boards, question = played.boards, Question(puzzle, start, goal, submission.reading)
    choices = _choices(puzzle, boards[-1]) if submission.with_options else []
    beside_last = [choice.board for choice in choices]
    if not method.is_exact:
        graph = graph or DistanceGraph(puzzle, goal)
        for line in submission.known:
            graph.add_solution(line.start, line)
        SearchScheduler(puzzle, goal, graph, deadline, stop).run(boards, beside_last)

    def solution_from(board: BoardT) -> Solution[BoardT]:
        return graph.solution(board) if graph else puzzle.solver.solve(board, goal, None, stop=stop)

    def judge(number: int) -> JudgedStep[BoardT]:
        step = Step(str(played.moves[number - 1]), boards[number])
        return _judge(number, boards[number - 1], step, solution_from)

    numbers, left = range(1, len(boards)), solution_from(boards[-1]).par
    tabled = puzzle.solver.known_par(start, goal)
    par = solution_from(start).par if tabled is None else Par(tabled, tabled)
    options = (Option(choice.move, solution_from(choice.board).par) for choice in choices)
    searched = [] if method.is_exact else [*boards, *beside_last]
    exact = all(solution_from(board).par.optimal for board in searched)
    suspects = numbers[_faultless_moves(boards, solution_from) if exact else 0 :]
    mistake = next((step for step in map(judge, suspects) if step.lost), None)
    ends = start, boards[-1]
    return Review(
        move_count=len(numbers),
        rejected=played.rejected,
        failure=played.failure,
        advice=played.advice,
        passed_over=played.passed_over,
        read_as=played.read_as,
        score=0.0 if played.failure else _score(question, par, len(numbers)),
        board=boards[-1],
        par=par,
        left=left,
        first_mistake=mistake and mistake.number,
        better=mistake and mistake.better,
        exact=exact,
        steps=[judge(number) for number in numbers[submission.shown or slice(None)]],
        options=sorted(options, key=_best_first) if submission.with_options else None,
        lines=[Line.of(end, solution_from(end)) for end in ends if method.needs_process],
        refutes_a_bound=bool(graph and graph.has_refuted_a_bound),
    )


def _score(question: Question, par: Par, move_count: int) -> float:
    """Of a win. The review's own par spares a search, where that would find the same length."""
    is_quick = question.puzzle.solver.method(question.goal) is not Method.SLOW_SEARCH
    is_certain = move_count == par.lower_bound or (par.optimal and is_quick)
    return score_of_win(move_count, (par if is_certain else reference_par(question)).length)


def _choices(puzzle: Puzzle[BoardT, Any], board: BoardT) -> list[Step[BoardT]]:
    return [
        Step(str(move), puzzle.rules.play(board, move)) for move in puzzle.rules.legal_moves(board)
    ]


def _judge(
    number: int, before: BoardT, step: Step[BoardT], solution_from: _Solutions[BoardT]
) -> JudgedStep[BoardT]:
    best, left = solution_from(before), solution_from(step.board).par
    had = best.par
    lost = 1 + left.length - had.length if had.optimal and left.optimal else None
    # From the goal itself, every move loses and none is better.
    better = next((each.move for each in best.steps_from(0)), None) if lost else None
    return JudgedStep(number, step, left, lost, better)


def _faultless_moves(boards: Sequence[BoardT], solution_from: _Solutions[BoardT]) -> int:
    """How many moves come before the first mistake, where every distance is proven."""

    def total_after(number: int) -> int:
        return number + solution_from(boards[number]).par.length

    if total_after(len(boards) - 1) == total_after(0):
        return len(boards) - 1
    # The moves played and the moves left never add up to less than before, so halving finds a rise.
    return bisect_right(range(1, len(boards)), total_after(0), key=total_after)


def _best_first(option: Option) -> tuple[int, bool]:
    return option.left.length, not option.left.optimal
