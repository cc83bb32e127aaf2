"""Judging a list of moves: how far it gets, and where it loses moves."""

import time
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from puzzles.errors import PuzzleError
from puzzles.line import Line
from puzzles.listings.listing import read_listing
from puzzles.puzzle import BoardT, Par, Puzzle, Solution, Step, never
from puzzles.review.distance_graph import DistanceGraph
from puzzles.review.scheduler import SearchScheduler
from puzzles.text import quote
from puzzles.turn import Turn, play_turn

MAX_MOVES = 100_000
MAX_PASSED_OVER = 1000


class TooManyMoves(PuzzleError):
    """A list that is too long to review."""

    code, field = "invalid_request", "moves"


@dataclass(frozen=True, eq=False)
class Submission(Generic[BoardT]):
    """Moves to review, and what is wanted of the review."""

    start: BoardT
    goal: BoardT
    moves: str | Sequence[object]
    """A listing, or its entries."""
    first_peg: int = 0
    seconds: float = 5
    shown: slice | None = None
    """Which steps to judge one by one. None means all."""
    with_options: bool = False
    known: Sequence[Line[BoardT]] = ()
    """Solutions from any boards to this goal, to start from."""


class Rejected(NamedTuple):
    move: str
    reason: str
    detail: str
    line: int | None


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
    passed_over: list[tuple[int, str]]
    board: BoardT
    par: Par
    left: Par
    first_mistake: int | None
    exact: bool
    steps: list[JudgedStep[BoardT]]
    options: list[Option] | None
    lines: list[Line[BoardT]]
    """Where they took a search: the best known from the start, and from the final board."""
    refutes_a_bound: bool = False
    """Whether a lower bound that it began with, or found, turned out to be false."""

    @property
    def solved(self) -> bool:
        return self.left.length == 0

    @property
    def lost(self) -> int:
        return self.move_count + self.left.length - self.par.length


_Solutions = Callable[[BoardT], Solution[BoardT]]


def review(
    puzzle: Puzzle[BoardT, Any], submission: Submission[BoardT], stop: Callable[[], bool] = never
) -> Review[BoardT]:
    """Once `stop` is true, the seconds are up. Raises `TooManyMoves`."""
    deadline = time.monotonic() + submission.seconds
    start, goal = submission.start, submission.goal
    turn, rejected, passed_over = _play(puzzle, submission)
    boards = [start, *(step.board for step in turn.applied)]
    choices = _choices(puzzle, boards[-1]) if submission.with_options else []
    beside_last = [choice.board for choice in choices]
    graph = _measure(puzzle, submission, boards, beside_last, deadline, stop)
    solution_from = graph.solution if graph else lambda board: puzzle.solve(board, goal, None)

    def judge(number: int) -> JudgedStep[BoardT]:
        return _judge(number, boards[number - 1], turn.applied[number - 1], solution_from)

    numbers, left = range(1, len(boards)), solution_from(boards[-1]).par
    tabled = puzzle.known_par(start, goal)
    par = solution_from(start).par if tabled is None else Par(tabled, tabled)
    options = (Option(choice.move, solution_from(choice.board).par) for choice in choices)
    searched = [*boards, *beside_last] if puzzle.searches else []
    exact = all(solution_from(board).par.optimal for board in searched)
    # The moves played and the moves left never add up to less than before, so halving finds a rise.
    faultless = bisect_right(
        numbers if exact else (), par.length, key=lambda number: number + judge(number).left.length
    )
    return Review(
        move_count=len(numbers),
        rejected=rejected,
        passed_over=passed_over[:MAX_PASSED_OVER],
        board=boards[-1],
        par=par,
        left=left,
        first_mistake=next((number for number in numbers[faultless:] if judge(number).lost), None),
        exact=exact,
        steps=[judge(number) for number in numbers[submission.shown or slice(None)]],
        options=sorted(options, key=_best_first) if submission.with_options else None,
        lines=[Line.of(end, solution_from(end)) for end in (start, boards[-1]) if puzzle.searches],
        refutes_a_bound=bool(graph and graph.has_refuted_a_bound),
    )


def _play(
    puzzle: Puzzle[BoardT, Any], submission: Submission[BoardT]
) -> tuple[Turn[BoardT], Rejected | None, list[tuple[int, str]]]:
    moves, reader = submission.moves, puzzle.numbered_from(submission.first_peg)
    listing = read_listing(reader, moves, MAX_MOVES) if isinstance(moves, str) else None
    entries = listing.entries if listing else moves
    if len(entries) > MAX_MOVES:
        raise TooManyMoves(f"A review takes {MAX_MOVES:,} moves at most, and this has more.")
    ends, first_peg = (submission.start, submission.goal), submission.first_peg
    turn = play_turn(puzzle, *ends, entries, max_moves=MAX_MOVES, first_peg=first_peg)
    rejected = None
    if refused := turn.rejected:
        line = listing.lines[len(turn.applied)] if listing else None
        rejected = Rejected(quote(refused.entry), refused.reason, str(refused.error), line)
    return turn, rejected, listing.passed_over if listing else []


def _choices(puzzle: Puzzle[BoardT, Any], board: BoardT) -> list[Step[BoardT]]:
    return [Step(str(move), puzzle.play(board, move)) for move in puzzle.legal_moves(board)]


def _measure(
    puzzle: Puzzle[BoardT, Any],
    submission: Submission[BoardT],
    boards: Sequence[BoardT],
    beside_last: Sequence[BoardT],
    deadline: float,
    stop: Callable[[], bool],
) -> DistanceGraph[BoardT] | None:
    if not puzzle.searches:
        return None
    scheduler = SearchScheduler(puzzle, submission.goal, deadline, stop)
    for line in submission.known:
        scheduler.graph.add_solution(line.start, line)
    scheduler.run(boards, beside_last)
    return scheduler.graph


def _judge(
    number: int, before: BoardT, step: Step[BoardT], solution_from: _Solutions[BoardT]
) -> JudgedStep[BoardT]:
    best, left = solution_from(before), solution_from(step.board).par
    had = best.par
    lost = 1 + left.length - had.length if had.optimal and left.optimal else None
    # From the goal itself, every move loses and none is better.
    better = next((each.move for each in best.steps_from(0)), None) if lost else None
    return JudgedStep(number, step, left, lost, better)


def _best_first(option: Option) -> tuple[int, bool]:
    return option.left.length, not option.left.optimal
