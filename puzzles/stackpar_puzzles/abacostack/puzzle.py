"""AbacoStack as a `Puzzle`."""

from collections.abc import Callable

from stackpar_puzzles.abacostack import drawing, notation, par_tables, rules
from stackpar_puzzles.abacostack.rules import Board
from stackpar_puzzles.line import Line, replay
from stackpar_puzzles.puzzle import (
    Method,
    Notation,
    Puzzle,
    Rules,
    Solution,
    Solver,
    SolverSettings,
    never,
)

_settings = SolverSettings()


def _configure(settings: SolverSettings) -> None:
    global _settings
    _settings = settings


def _is_small(card: Board) -> bool:
    return card.size in par_tables.TABLED_SIZES


def _solve(
    start: Board,
    card: Board,
    seconds: float | None,
    stop: Callable[[], bool] = never,
    known: Solution[Board] | None = None,
) -> Line[Board]:
    # Numba takes a second and 90 MB to import, which only a process that searches should pay.
    from stackpar_puzzles.abacostack.solver import anytime, small_sizes

    if _is_small(card):
        moves, lower_bound = small_sizes.search(start, card, seconds, stop, known)
    else:
        small_sizes.forget_cards()  # This search may need all the room.
        moves, lower_bound = anytime.search(start, card, seconds, _settings, stop, known)
    if known and moves is None:
        return Line(start, tuple(known.steps_from(0)), lower_bound)
    return replay(ABACOSTACK, start, map(str, moves or ()), lower_bound)


def _distrust() -> None:
    from stackpar_puzzles.abacostack.solver.pattern_databases.loading import distrust_tables
    from stackpar_puzzles.abacostack.solver.small_sizes import forget_cards

    distrust_tables(_settings)
    forget_cards()


def _warm_up() -> bool:
    """This card is hard enough to need every kernel, so all get compiled or loaded."""
    from stackpar_puzzles.abacostack.solver import anytime, small_sizes
    from stackpar_puzzles.abacostack.solver.compiling import forget_compiled, has_compiled

    card = rules.full_board(["DDD", "BBC", "CCB", "AAA"])
    start = rules.make_move(rules.start_board(card.size), rules.Move(1, "u"))
    try:
        anytime.warm_up(start, card, _settings)
        small_sizes.warm_up(start, card)
    except Exception:
        # A crash or a full disk can leave the cache damaged. The next process then compiles anew.
        forget_compiled()
        raise
    return has_compiled()


ABACOSTACK = Puzzle[Board, rules.Move](
    "abacostack",
    Rules(play=rules.make_move, legal_moves=rules.legal_moves, default_max_moves=5),
    Notation(
        read_move=lambda entry, _board, _first_peg: notation.read_move(entry),
        numbering_advice=lambda _entries, _board: None,
        finder=notation.AbacoStackFinder,
        encode=notation.encode,
        decode=notation.decode,
        draw_text=drawing.draw_text,
        draw_svg=drawing.draw_svg,
    ),
    Solver(
        method=lambda card: Method.QUICK_SEARCH if _is_small(card) else Method.SLOW_SEARCH,
        solve=_solve,
        known_par=par_tables.tabled_par,
        recorded_start=lambda card: None if _is_small(card) else rules.start_board(card.size),
        configure=_configure,
        warm_up=_warm_up,
        distrust=_distrust,
    ),
)
