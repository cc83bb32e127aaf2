"""The par of every card of the nine smaller sizes, shipped with the package.

A table has one byte for each card, in the alphabetical order of the codes.
`scripts/make_par_tables.py` writes them.
"""

import re
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import factorial
from pathlib import Path

from stackpar_puzzles.abacostack.rules import COLOURS, SIZES, Board, Size, full_board, start_board

IMPOSSIBLE = 255
TABLED_SIZES = tuple(size for size in SIZES if size.stacks * size.depth <= 12)


def table_path(size: Size) -> Path:
    return Path(__file__).with_name("tables") / f"{size}.bin"


@cache
def table(size: Size) -> bytes:
    return table_path(size).read_bytes()


@cache
def pars_of(size: Size) -> list[int]:
    """Those that some card other than the start has, lowest first."""
    return sorted(set(table(size)) - {0, IMPOSSIBLE})


@cache
def cards_by_par(size: Size) -> dict[int, int]:
    return {par: table(size).count(par) for par in pars_of(size)}


def highest_par(size: Size) -> int:
    return pars_of(size)[-1]


@cache
def ranks_with_par(size: Size, par: int) -> Sequence[int]:
    found = re.finditer(re.escape(bytes([par])), table(size))
    return array("I", (match.start() for match in found))


def count_cards(size: Size) -> int:
    arrangements: int = factorial(size.stacks * size.depth) // factorial(size.depth) ** size.stacks
    return arrangements


def tabled_par(start: Board, card: Board) -> int | None:
    """The fewest moves, if the size has a table, `start` is its start and the card is solvable."""
    if card.size not in TABLED_SIZES or start != start_board(card.size):
        return None
    par = table(card.size)[rank_of(card)]
    return None if par == IMPOSSIBLE else par


def rank_of(card: Board) -> int:
    """How many cards of its size come before this one."""
    beads = "".join(card.stacks)
    rank, cards = 0, count_cards(card.size)
    for index, bead in enumerate(beads):
        rest = beads[index:]
        rank += cards * sum(other < bead for other in rest) // len(rest)
        cards = cards * rest.count(bead) // len(rest)
    return rank


def card_at(size: Size, rank: int) -> Board:
    """The inverse of `rank_of`."""
    left = Counter(COLOURS[: size.stacks] * size.depth)
    beads, cards = "", count_cards(size)
    while total := left.total():
        colours = iter(left)
        while rank >= (starting_so := cards * left[colour := next(colours)] // total):
            rank -= starting_so
        beads, cards = beads + colour, starting_so
        left[colour] -= 1
    return full_board([beads[at : at + size.depth] for at in range(0, len(beads), size.depth)])
