"""The Tower of Hanoi as a `Puzzle`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from puzzles.hanoi import drawing, more_pegs, notation, rules, solver, tables
from puzzles.hanoi.finder import HanoiFinder
from puzzles.hanoi.rules import DEFAULT_PEGS, AnyMove, Board
from puzzles.puzzle import Puzzle, Solution, never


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


HANOI = Puzzle[Board, AnyMove](
    name="hanoi",
    default_max_moves=1000,
    read_move=notation.read_move,
    play=rules.make_move,
    legal_moves=rules.legal_moves,
    encode=notation.encode,
    decode=notation.decode,
    draw_text=drawing.draw_text,
    draw_svg=drawing.draw_svg,
    known_par=_known_par,
    solve=_solve,
    warm_up=tables.warm_up,
    read_move_from_one=partial(notation.read_move, first_peg=1),
    numbering_advice=notation.numbering_advice,
    has_formula=True,
    finder=HanoiFinder,
    variant=lambda board: _ON_MORE_PEGS.get(len(board)),
)

_ON_MORE_PEGS: dict[int, Puzzle[Board, AnyMove]] = {
    pegs: replace(
        HANOI,
        read_move=partial(notation.read_move, pegs=pegs),
        read_move_from_one=partial(notation.read_move, first_peg=1, pegs=pegs),
        numbering_advice=partial(notation.numbering_advice, pegs=pegs),
        has_formula=False,
        table_seconds=tables.MOST_SECONDS,
        variant=None,
    )
    for pegs in rules.BLOCKS_BY_PEGS.keys() - {DEFAULT_PEGS}
}
