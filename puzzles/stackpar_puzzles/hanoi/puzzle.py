"""The Tower of Hanoi as a `Puzzle`."""

from collections.abc import Callable
from importlib import import_module

from stackpar_puzzles.hanoi import drawing, more_pegs, notation, rules, solver
from stackpar_puzzles.hanoi.finder import HanoiFinder
from stackpar_puzzles.hanoi.rules import DEFAULT_PEGS, AnyMove, Board
from stackpar_puzzles.puzzle import Method, Notation, Puzzle, Rules, Solution, Solver, never


def _known_par(start: Board, goal: Board) -> int | None:
    if len(start) == DEFAULT_PEGS:
        return solver.distance(start, goal)
    return more_pegs.known_par(start, goal)


def _solve(
    start: Board,
    goal: Board,
    _seconds: float | None,
    stop: Callable[[], bool] = never,
    known: Solution[Board] | None = None,
) -> Solution[Board]:
    if len(start) == DEFAULT_PEGS:
        return solver.ShortestSolution(start, goal)
    return more_pegs.TabledSolution(start, goal, stop)


def _warm_up() -> bool:
    import_module(f"{__package__}.table_search")
    return False


HANOI = Puzzle[Board, AnyMove](
    "hanoi",
    Rules(play=rules.make_move, legal_moves=rules.legal_moves, default_max_moves=1000),
    Notation(
        read_move=lambda entry, board, first_peg: notation.read_move(entry, first_peg, len(board)),
        numbering_advice=lambda entries, board: notation.numbering_advice(entries, len(board)),
        finder=HanoiFinder,
        encode=notation.encode,
        decode=notation.decode,
        draw_text=drawing.draw_text,
        draw_svg=drawing.draw_svg,
    ),
    Solver(
        method=lambda goal: Method.FORMULA if len(goal) == DEFAULT_PEGS else Method.TABLE,
        solve=_solve,
        known_par=_known_par,
        recorded_start=lambda _goal: None,
        configure=lambda _settings: None,
        warm_up=_warm_up,
        distrust=lambda: None,
    ),
)
