"""A search on a small size: for a shortest solution or, if time runs out, for any."""

import time
from collections.abc import Callable, Iterable

from stackpar_puzzles.abacostack.par_tables import tabled_par
from stackpar_puzzles.abacostack.rules import Board, Move, check_reachable
from stackpar_puzzles.abacostack.solver.beam import run_beam
from stackpar_puzzles.abacostack.solver.deepening.card_memory import CardMemory, memory_of
from stackpar_puzzles.abacostack.solver.deepening.depth_first import DepthFirstSearch
from stackpar_puzzles.abacostack.solver.encoding import pack
from stackpar_puzzles.abacostack.solver.heuristic import lower_bound
from stackpar_puzzles.abacostack.solver.instance import make_instance
from stackpar_puzzles.abacostack.solver.pattern_databases.graph import graph_of
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import card_layouts_of
from stackpar_puzzles.abacostack.solver.recorder import moves_along
from stackpar_puzzles.abacostack.solver.visited import BEST_LENGTH, MAX_COST, best_path
from stackpar_puzzles.puzzle import Par, Solution, never

# So much is searched however little time there is. It takes about as long as the beam.
_OPENING_NODES = 5000
# A search that needs no more leaves any tables that are due to a longer one.
_SHORT_SEARCH_NODES = 1000
_BEAM_WIDTH = 50
# A known par needs no proof, only a solution of that length. Nearly always a narrow beam finds one.
_WIDTHS_FOR_A_PAR = [12 * 4**step for step in range(6)]


def search(
    start: Board,
    card: Board,
    seconds: float | None,
    stop: Callable[[], bool] = never,
    known: Solution[Board] | None = None,
) -> tuple[list[Move] | None, int]:
    """The shortest solution found, and a proven lower bound. Raises `GoalImpossible`.

    Without `seconds`, it goes on to the proof. Once `stop` is true, the seconds are up.
    Given a `known` solution, the moves are None unless a shorter one is found.
    """
    check_reachable(start, card)
    deadline, par = time.monotonic() + (seconds or 0), tabled_par(start, card)
    beat = known.par.length if known else MAX_COST
    # A solution from the start must not be longer than the par that the player was told.
    is_timed = seconds is not None and (par is None or known is not None)

    def is_over() -> bool:
        return stop() or (is_timed and time.monotonic() >= deadline)

    if par and par < beat and (moves := _by_beams(start, card, _WIDTHS_FOR_A_PAR, par, is_over)):
        return moves, par
    memory = memory_of(card)
    first_bound = par or int(lower_bound(card.size, memory.databases.tallies, *pack(start)))
    proof = DepthFirstSearch(pack(start), memory, first_bound)
    _run(proof, memory, beat, is_over)
    if proof.path is None and known:
        return None, Par.of(beat, proof.lower_bound, known.par.lower_bound).lower_bound
    if proof.path is None:
        if moves := _by_beams(start, card, [_BEAM_WIDTH], MAX_COST - 1, never):
            return moves, proof.lower_bound
        _run(proof, memory, beat, never)
    assert proof.path
    return moves_along(card.size, proof.path, [pack(card)]), proof.lower_bound


def forget_cards() -> None:
    memory_of.cache_clear()


def warm_up(start: Board, card: Board) -> None:
    """Compile or load the other kernels, and work out what the tables of a size have in common."""
    memory, layouts = CardMemory(card), card_layouts_of(card.size)
    memory.make_tables(layouts[0], never)
    graph_of(layouts[-1], False)
    DepthFirstSearch(pack(start), memory, 0).advance()


def _by_beams(
    start: Board, card: Board, widths: Iterable[int], limit: int, stop: Callable[[], bool]
) -> list[Move] | None:
    """The first solution of at most `limit` moves that one of them finds."""
    instance = make_instance(start, card)
    for width in widths:
        visited = run_beam(instance, None, width, limit + 1, stop)
        if visited.state[BEST_LENGTH] <= limit:
            return moves_along(card.size, *best_path(visited))
    return None


def _run(
    proof: DepthFirstSearch, memory: CardMemory, beat: int, is_over: Callable[[], bool]
) -> None:
    nodes_before = memory.nodes
    while proof.path is None and proof.lower_bound < beat:
        nodes = memory.nodes - nodes_before
        if nodes >= _OPENING_NODES and is_over():
            return
        if nodes >= _SHORT_SEARCH_NODES:
            memory.strengthen(is_over)
        proof.advance()
