"""AbacoStack as a `Puzzle`."""

from puzzles.abacostack import drawing, notation, par_tables, rules
from puzzles.abacostack.rules import Board
from puzzles.line import Line, replay
from puzzles.puzzle import Puzzle


def _solve(start: Board, card: Board, seconds: float | None) -> Line[Board]:
    # Numba takes a second and 90 MB to import, which only a process that searches should pay.
    from puzzles.abacostack.solver.anytime import search

    moves, lower_bound = search(start, card, seconds)
    return replay(ABACOSTACK, start, map(str, moves), lower_bound)


def _warm_up() -> None:
    """This card is hard enough to need every kernel, so all get compiled or loaded."""
    card = rules.full_board(["DDD", "BBC", "CCB", "AAA"])
    _solve(rules.make_move(rules.start_board(card.size), rules.Move(1, "u")), card, None)


ABACOSTACK = Puzzle[Board, rules.Move](
    name="abacostack",
    default_max_moves=5,
    read_move=notation.read_move,
    play=rules.make_move,
    legal_moves=rules.legal_moves,
    encode=notation.encode,
    decode=notation.decode,
    draw_text=drawing.draw_text,
    draw_svg=drawing.draw_svg,
    known_par=par_tables.tabled_par,
    solve=_solve,
    warm_up=_warm_up,
)
