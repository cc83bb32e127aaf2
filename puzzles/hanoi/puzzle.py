"""The Tower of Hanoi as a `Puzzle`."""

from functools import partial

from puzzles.hanoi import advice, drawing, notation, peg_names, rules, solver, wording
from puzzles.puzzle import Puzzle, never

HANOI = Puzzle[rules.Board, rules.AnyMove](
    name="hanoi",
    default_max_moves=1000,
    read_move=notation.read_move,
    play=rules.make_move,
    legal_moves=rules.legal_moves,
    encode=notation.encode,
    decode=notation.decode,
    draw_text=drawing.draw_text,
    draw_svg=drawing.draw_svg,
    known_par=solver.distance,
    solve=lambda start, goal, _seconds, stop=never, known=None: solver.ShortestSolution(
        start, goal
    ),
    read_move_from_one=partial(notation.read_move, first_peg=1),
    numbering_advice=notation.numbering_advice,
    has_formula=True,
    read_move_by_name=peg_names.read_move,
    peg_words=tuple(wording.LETTERS),
    advise=advice.advise,
)
