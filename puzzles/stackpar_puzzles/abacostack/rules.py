"""Boards, moves and refusals of AbacoStack."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from stackpar_puzzles.errors import GoalImpossible, IllegalMove, InvalidBoard
from stackpar_puzzles.text import quote

COLOURS = "ABCDE"
EMPTY = "."
STACKS = range(2, 6)
DEPTHS = range(2, 5)


class Size(NamedTuple):
    stacks: int
    depth: int

    def __str__(self) -> str:
        return f"{self.stacks}x{self.depth}"


SIZES = tuple(Size(stacks, depth) for stacks in STACKS for depth in DEPTHS)
DEFAULT_SIZE = Size(3, 3)
RECOMMENDED_SIZES = (Size(3, 3), Size(4, 3))


class Board(NamedTuple):
    """A letter for each bead. Stacks list theirs top first; stack `i` is `stacks[i - 1]`."""

    top_row: str
    stacks: tuple[str, ...]
    depth: int

    @property
    def size(self) -> Size:
        return Size(len(self.stacks), self.depth)


class Move(NamedTuple):
    position: int
    direction: str
    """`u`, `d`, `l` or `r`."""

    def __str__(self) -> str:
        return f"{self.position}{self.direction}"


_SLIDES = {"l": -1, "r": 1}
_EXPLANATIONS = {
    "no_such_position": "the top row has positions 0 to {last}",
    "no_stack_here": "there is no stack under position {position}",
    "stack_empty": "stack {position} is empty",
    "position_occupied": "position {target} already holds a bead",
    "no_bead_here": "there is no bead at position {position}",
    "stack_full": "stack {position} already holds {depth} beads",
    "off_the_edge": "the top row ends at position {position}",
}
REASONS = tuple(_EXPLANATIONS)


def full_board(stacks: Sequence[str]) -> Board:
    """A board with every stack full and the top row empty: a start, or a card."""
    return Board(EMPTY * (len(stacks) + 2), tuple(stacks), len(stacks[0]))


def start_board(size: Size) -> Board:
    return full_board([colour * size.depth for colour in COLOURS[: size.stacks]])


def wrong_beads(beads: str, size: Size) -> str | None:
    """Which colour has how many, if `beads` are not the set that a board of `size` has."""
    colours = COLOURS[: size.stacks]
    counts = Counter(beads)
    if counts == Counter(colours * size.depth):
        return None
    found = ", ".join(f"{colour} has {counts[colour]}" for colour in sorted({*colours, *counts}))
    return f"needs {size.depth} beads each of {', '.join(colours)}, but {found}"


def checked_board(top_row: str, stacks: Sequence[str], size: Size) -> Board:
    """The board with these beads. Raises `InvalidBoard` if it is not one of `size`."""
    if len(stacks) != size.stacks or len(top_row) != size.stacks + 2:
        raise InvalidBoard(
            f"A {size} board has {size.stacks} stacks and a top row of {size.stacks + 2}; "
            f"this has {len(stacks)} and {len(top_row)}."
        )
    for number, stack in enumerate(stacks, start=1):
        if len(stack) > size.depth:
            raise InvalidBoard(f"Stack {number} has {len(stack)} beads, but holds {size.depth}.")
    if problem := wrong_beads(top_row.replace(EMPTY, "") + "".join(stacks), size):
        raise InvalidBoard(f"A {size} board {problem}.")
    return Board(top_row, tuple(stacks), size.depth)


def refusal(board: Board, move: Move) -> str | None:
    """The first reason why `move` cannot be played, if there is one."""
    position, direction = move
    if not 0 <= position < len(board.top_row):
        return "no_such_position"
    if direction in _SLIDES:
        return _slide_refusal(board.top_row, position, position + _SLIDES[direction])
    if not 1 <= position <= len(board.stacks):
        return "no_stack_here"
    occupied = board.top_row[position] != EMPTY
    height = len(board.stacks[position - 1])
    if direction == "u":
        return "stack_empty" if not height else "position_occupied" if occupied else None
    return "no_bead_here" if not occupied else "stack_full" if height == board.depth else None


def _slide_refusal(top_row: str, position: int, target: int) -> str | None:
    if not 0 <= target < len(top_row):
        return "off_the_edge"
    if top_row[position] == EMPTY:
        return "no_bead_here"
    return "position_occupied" if top_row[target] != EMPTY else None


@cache
def _moves_from(position: int, occupied: bool) -> tuple[Move, ...]:
    return tuple(Move(position, direction) for direction in ("dlr" if occupied else "u"))


def legal_moves(board: Board) -> list[Move]:
    return [
        move
        for position, bead in enumerate(board.top_row)
        for move in _moves_from(position, bead != EMPTY)
        if refusal(board, move) is None
    ]


def make_move(board: Board, move: Move) -> Board:
    """The board after `move`. Raises `IllegalMove`."""
    position, direction = move
    target = position + _SLIDES.get(direction, 0)
    if reason := refusal(board, move):
        explanation = _EXPLANATIONS[reason].format(
            position=position, target=target, depth=board.depth, last=len(board.top_row) - 1
        )
        raise IllegalMove(reason, f"{quote(str(move))}: {explanation}.")
    row, stacks = list(board.top_row), list(board.stacks)
    if direction == "u":
        row[position], stacks[position - 1] = stacks[position - 1][0], stacks[position - 1][1:]
    elif direction == "d":
        row[position], stacks[position - 1] = EMPTY, row[position] + stacks[position - 1]
    else:
        row[position], row[target] = EMPTY, row[position]
    return Board("".join(row), tuple(stacks), board.depth)


def piles(board: Board) -> list[str]:
    """For each position, its bead in the top row followed by the stack under it."""
    stacks = ["", *board.stacks, ""]
    return [bead.strip(EMPTY) + stack for bead, stack in zip(board.top_row, stacks, strict=True)]


def is_reachable(start: Board, goal: Board) -> bool:
    """Only on 2x4 is anything out of reach: lifting a bottom bead fills the whole top row."""
    if start.size != Size(2, 4):
        return True
    return [pile[-1] for pile in piles(start)[1:-1]] == [pile[-1] for pile in piles(goal)[1:-1]]


def check_reachable(start: Board, goal: Board) -> None:
    if not is_reachable(start, goal):
        raise GoalImpossible(
            "This card cannot be reached. On 2x4, lifting a bottom bead fills the top row, "
            "so the two bottom beads never change places."
        )
