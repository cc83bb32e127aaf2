"""A problem instance: a start and a card, prepared for searching from both ends."""

from typing import NamedTuple

from stackpar_puzzles.abacostack.rules import Board, Size
from stackpar_puzzles.abacostack.solver.encoding import Integers, Position, pack
from stackpar_puzzles.abacostack.solver.heuristic import lower_bound, tally_piles
from stackpar_puzzles.abacostack.solver.ranking import stack_penalties


class Direction(NamedTuple):
    """What a search needs that sets out from one end."""

    size: Size
    ahead: Integers
    """For the bound on the moves to the other end."""
    behind: Integers
    """For the bound on the moves back to this one."""
    penalties: Integers


class Instance(NamedTuple):
    start: Position
    card: Position
    directions: tuple[Direction, Direction]
    """From the start, and from the card."""
    first_bound: int


def make_instance(start_board: Board, card_board: Board) -> Instance:
    size, start, card = card_board.size, pack(start_board), pack(card_board)
    to_card, to_start = tally_piles(size, card), tally_piles(size, start)
    directions = (
        Direction(size, to_card, to_start, stack_penalties(size, card)),
        Direction(size, to_start, to_card, stack_penalties(size, start)),
    )
    return Instance(start, card, directions, int(lower_bound(size, to_card, *start)))
