"""The anytime search for the large sizes.

Beam searches shorten a solution while an exact search raises a lower bound. The exact search is
called the proof, since it proves the solution optimal when the two meet.
"""

import time
from collections.abc import Callable
from itertools import accumulate, islice

import numpy as np

from stackpar_puzzles.abacostack.rules import Board, Move, make_move, start_board
from stackpar_puzzles.abacostack.solver import beam
from stackpar_puzzles.abacostack.solver.bidirectional import BidirectionalSearch
from stackpar_puzzles.abacostack.solver.construction import construct
from stackpar_puzzles.abacostack.solver.encoding import Position, pack
from stackpar_puzzles.abacostack.solver.exact import ExactSearch
from stackpar_puzzles.abacostack.solver.instance import make_instance
from stackpar_puzzles.abacostack.solver.pattern_databases.astar import AStarSearch
from stackpar_puzzles.abacostack.solver.pattern_databases.heuristic import (
    database_bounds,
    databases_for,
)
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import Distances, layout_of
from stackpar_puzzles.abacostack.solver.pattern_databases.loading import (
    distrust_tables,
    find_tables,
)
from stackpar_puzzles.abacostack.solver.pattern_databases.lookups import PatternDatabases
from stackpar_puzzles.abacostack.solver.recorder import moves_along
from stackpar_puzzles.abacostack.solver.visited import (
    BEST_LENGTH,
    MAX_COST,
    Visited,
    best_path,
    new_visited,
    with_slots,
)
from stackpar_puzzles.puzzle import Par, Solution, SolverSettings, never

# The opening is the same however fast the machine is. It alone gives a large card its first par,
# so it uses no tables.
_OPENING_WIDTH, _OPENING_SLICES = 250, 30
_WIDENING = 4
# Up to a gap between the bound and the best solution: the proof's seconds for each of a beam's.
# With tables, the gap starts smaller and closes more slowly.
_SHARES = ((14, 3), (MAX_COST, 0.25))
_SHARES_WITH_TABLES = ((6, 30), (10, 3), (MAX_COST, 0.25))
# In mid-game, a proof from both ends is quicker unless the tables raise the bound this much.
_WORTHWHILE_GAIN = 4


def search(
    start: Board,
    card: Board,
    seconds: float | None,
    settings: SolverSettings,
    stop: Callable[[], bool] = never,
    known: Solution[Board] | None = None,
) -> tuple[list[Move] | None, int]:
    """The shortest solution found, and a proven lower bound.

    Without `seconds`, only the opening is run. Once `stop` is true, the seconds are up.
    Given a `known` solution, the moves are None unless a shorter one is found.
    """
    deadline = time.monotonic() + (seconds or 0)
    if seconds or settings.make_tables:  # They are checked, or begun, during the opening.
        find_tables(card.size, settings, patience=0)
    state = _AnytimeSearch(start, card, stop, known)
    beam_seconds = state.run_beam(_OPENING_WIDTH, out_of_time=never)
    state.run_slices(_OPENING_SLICES)
    if (left := deadline - time.monotonic()) > 0 and not state.is_proven:
        distances = find_tables(card.size, settings, patience=left / 2)
        if distances is not None:
            state.use_tables(distances)
    _use_the_time(state, deadline, beam_seconds)
    if is_refuted := state.refutes_a_bound():
        distrust_tables(settings)
    if is_refuted or state.has_stale_tables(settings):
        state.drop_tables()
        _use_the_time(state, deadline, beam_seconds)
    return None if known and not state.has_found else state.moves(), state.lower_bound


def warm_up(start: Board, card: Board, settings: SolverSettings) -> None:
    """Compile or load every kernel, given an instance that is hard enough to need them all."""
    search(start, card, None, settings)
    state = _AnytimeSearch(start_board(card.size), card, never, None)
    state.use_tables(np.zeros(layout_of(card.size).dimensions, np.uint8))
    state.run_beam(_OPENING_WIDTH, out_of_time=never)
    state.run_slices(1)
    with_slots(new_visited(pack(start), pack(card), 2, 4, MAX_COST), 8)


def _use_the_time(state: "_AnytimeSearch", deadline: float, beam_seconds: float) -> None:
    """Take turns between the proof and ever wider beams."""
    width = _OPENING_WIDTH
    while not (state.is_proven or state.stop()):
        state.run_proof(stop=state.is_past_its_share(beam_seconds, deadline))
        affordable = int(0.9 * width * (deadline - time.monotonic()) / beam_seconds)
        wider = min(_WIDENING * width, affordable, beam.MAX_WIDTH)
        if wider <= width or state.is_proven:
            break
        width, beam_seconds = wider, state.run_beam(wider, state.is_past(deadline))
    state.run_proof(stop=state.is_past(deadline))


class _AnytimeSearch:
    """The best solution and the best bound so far."""

    def __init__(
        self, start: Board, card: Board, stop: Callable[[], bool], known: Solution[Board] | None
    ) -> None:
        self._start, self._card, self.stop = start, card, stop
        self._instance = make_instance(start, card)
        self._proof: ExactSearch = BidirectionalSearch(self._instance)
        self._databases: PatternDatabases | None = None
        self._path: list[list[Position]] | None = None
        self._known = known
        self.length = min(known.par.length, MAX_COST) if known else MAX_COST
        self._known_bound = known.par.lower_bound if known else 0
        self._bound_without_tables = 0
        self._proof.look_below(self.length)

    @property
    def lower_bound(self) -> int:
        bounds = self._proof.lower_bound, self._known_bound, self._bound_without_tables
        return Par.of(self.length, *bounds).lower_bound

    @property
    def is_proven(self) -> bool:
        return self.length == self.lower_bound

    @property
    def proof_share(self) -> float:
        """How many seconds the proof is worth for each that a beam gets."""
        shares = _SHARES_WITH_TABLES if self._databases else _SHARES
        return next(share for gap, share in shares if self.length - self.lower_bound <= gap)

    @property
    def has_found(self) -> bool:
        return self._path is not None

    def is_past(self, moment: float) -> Callable[[], bool]:
        return lambda: time.monotonic() >= moment or self.stop()

    def use_tables(self, distances: Distances) -> None:
        """Go on with the pattern databases, unless they raise the start's bound too little."""
        databases = databases_for(self._instance, distances)
        gain = database_bounds(databases, [self._instance.card])[0] - self._instance.first_bound
        if gain >= _WORTHWHILE_GAIN or self._start == start_board(self._card.size):
            self._databases, self._bound_without_tables = databases, self._proof.lower_bound
            self._proof = AStarSearch(self._instance, databases)
            self._proof.look_below(self.length)

    def drop_tables(self) -> None:
        """Go on without them, and without all that they proved."""
        if self._databases:
            self._databases, self._proof = None, BidirectionalSearch(self._instance)
            self._proof.look_below(self.length)

    def has_stale_tables(self, settings: SolverSettings) -> bool:
        """Whether they were changed or distrusted while in use."""
        in_use = self._databases.distances if self._databases else None
        return (
            in_use is not None and find_tables(self._card.size, settings, patience=0) is not in_use
        )

    def refutes_a_bound(self) -> bool:
        """Whether one is above a way that is known."""
        if self._known_bound > self.length:
            return True
        if not self._databases:
            return False
        bounds = database_bounds(self._databases, map(pack, self._best_way()))
        return any(bound > moves for moves, bound in enumerate(bounds))

    def is_past_its_share(self, beam_seconds: float, deadline: float) -> Callable[[], bool]:
        """For the proof's turn, which grows longer as the proof comes closer."""
        began, is_over = time.monotonic(), self.is_past(deadline)
        return lambda: is_over() or time.monotonic() >= began + self.proof_share * beam_seconds

    def run_beam(self, width: int, out_of_time: Callable[[], bool]) -> float:
        """Returns the seconds that it took."""
        began = time.perf_counter()
        self._adopt(beam.run_beam(self._instance, self._databases, width, self.length, out_of_time))
        return time.perf_counter() - began

    def run_proof(self, stop: Callable[[], bool]) -> None:
        while not (self.is_proven or self._proof.out_of_memory or stop()):
            self._proof.advance()
            self._adopt(self._proof.visited)

    def run_slices(self, count: int) -> None:
        slices = iter(range(count))
        self.run_proof(stop=lambda: next(slices, None) is None)

    def moves(self) -> list[Move]:
        if self._path is None:
            return construct(self._start, self._card)
        return moves_along(self._card.size, *self._path)

    def _best_way(self) -> list[Board]:
        """Its boards, from the start on."""
        if self.has_found:
            return list(accumulate(self.moves(), make_move, initial=self._start))
        steps = islice(self._known.steps_from(0), MAX_COST) if self._known else ()
        return [self._start, *(step.board for step in steps)]

    def _adopt(self, visited: Visited) -> None:
        if visited.state[BEST_LENGTH] < self.length:
            self._path, self.length = best_path(visited), int(visited.state[BEST_LENGTH])
            self._proof.look_below(self.length)
