"""AbacoStack as a `Puzzle`."""

from collections.abc import Callable

from puzzles.abacostack import drawing, notation, par_tables, rules
from puzzles.abacostack.finder import AbacoStackFinder
from puzzles.abacostack.rules import Board
from puzzles.line import Line, replay
from puzzles.puzzle import Puzzle, Solution, never
from puzzles.settings import SolverSettings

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
    from puzzles.abacostack.solver import anytime, small_sizes

    if _is_small(card):
        moves, lower_bound = small_sizes.search(start, card, seconds, stop, known)
    else:
        small_sizes.forget_cards()  # This search may need all the room.
        moves, lower_bound = anytime.search(start, card, seconds, _settings, stop, known)
    if known and moves is None:
        return Line(start, tuple(known.steps_from(0)), lower_bound)
    return replay(ABACOSTACK, start, map(str, moves or ()), lower_bound)


def _recorded_start(card: Board) -> Board | None:
    return None if _is_small(card) else rules.start_board(card.size)


def _distrust() -> None:
    from puzzles.abacostack.solver.pattern_databases.loading import distrust_tables
    from puzzles.abacostack.solver.small_sizes import forget_cards

    distrust_tables(_settings)
    forget_cards()


def _warm_up() -> None:
    """This card is hard enough to need every kernel, so all get compiled or loaded."""
    from puzzles.abacostack.solver import anytime, small_sizes
    from puzzles.abacostack.solver.compiling import forget_compiled

    card = rules.full_board(["DDD", "BBC", "CCB", "AAA"])
    start = rules.make_move(rules.start_board(card.size), rules.Move(1, "u"))
    try:
        anytime.warm_up(start, card, _settings)
        small_sizes.warm_up(start, card)
    except Exception:
        # A crash or a full disk can leave the cache damaged. The next process then compiles anew.
        forget_compiled()
        raise


def _has_compiled() -> bool:
    from puzzles.abacostack.solver.compiling import has_compiled

    return has_compiled()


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
    has_compiled=_has_compiled,
    distrust=_distrust,
    is_quick=_is_small,
    recorded_start=_recorded_start,
    # Clients may send `first_peg` with the moves of any puzzle. Here it changes nothing.
    read_move_from_one=notation.read_move,
    configure=_configure,
    finder=AbacoStackFinder,
)
