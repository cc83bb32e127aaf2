"""A start and a card, prepared for searching from both ends."""

from typing import NamedTuple

from puzzles.abacostack.rules import Board, Size
from puzzles.abacostack.solver.bound import lower_bound, tally_piles
from puzzles.abacostack.solver.encoding import Integers, Position, pack
from puzzles.abacostack.solver.ranking import rate_stacks


class View(NamedTuple):
    """The tables for a search that sets out from one end."""

    size: Size
    ahead: Integers
    """For the bound on the moves to the other end."""
    behind: Integers
    """For the bound on the moves back to this one."""
    charges: Integers


class Task(NamedTuple):
    start: Position
    card: Position
    views: tuple[View, View]
    """From the start, and from the card."""
    first_bound: int


def prepare(start_board: Board, card_board: Board) -> Task:
    size, start, card = card_board.size, pack(start_board), pack(card_board)
    to_card, to_start = tally_piles(size, card), tally_piles(size, start)
    views = (
        View(size, to_card, to_start, rate_stacks(size, card)),
        View(size, to_start, to_card, rate_stacks(size, start)),
    )
    return Task(start, card, views, int(lower_bound(size, to_card, *start)))
