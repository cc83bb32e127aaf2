"""Boards, moves and refusals of the Tower of Hanoi."""

from collections.abc import Sequence
from itertools import chain, permutations
from typing import NamedTuple

from stackpar_puzzles.errors import IllegalMove, InvalidBoard
from stackpar_puzzles.text import listed, quote

DEFAULT_PEGS = 3
PEGS = range(DEFAULT_PEGS)
BLOCKS = range(1, 21)
BLOCKS_BY_PEGS = {3: BLOCKS, 4: range(1, 13), 5: range(1, 11)}
"""On more than three pegs, the limit is the size of a table of every board."""
DEFAULT_BLOCKS = 3
DEFAULT_TARGET_PEG = 2

Board = tuple[tuple[int, ...], ...]
"""The pegs, each listing its blocks smallest first."""


class Move(NamedTuple):
    source: int
    target: int

    @property
    def block(self) -> None:
        """It moves whichever is on top."""

    def __str__(self) -> str:
        return f"{self.source}>{self.target}"


class WrittenMove(NamedTuple):
    """A move that names its block, or whose writer has other names for the pegs."""

    source: int
    target: int
    block: int | None = None
    peg_names: str | tuple[str, ...] = "012"
    """How the names begin, which may also be `123` or `ABC`, or all of the writer's own.

    `source` and `target` count from 0 all the same.
    """

    def __str__(self) -> str:
        return f"{self.source}>{self.target}"


AnyMove = Move | WrittenMove

_MOVES = {pegs: [Move(*pair) for pair in permutations(range(pegs), 2)] for pegs in BLOCKS_BY_PEGS}
_IN_WORDS = {3: "three", 4: "four", 5: "five"}
_EXPLANATIONS = {
    "no_such_peg": "the pegs are {names}",
    "same_peg": "a block must go to another peg",
    "peg_empty": "peg {source} is empty",
    "wrong_block": "the top block of peg {source} is {top}, not {block}",
    "larger_on_smaller": "the top block of peg {source} is larger than that of peg {target}",
}
REASONS = tuple(_EXPLANATIONS)


def create_board(blocks: int, peg: int = 0, pegs: int = DEFAULT_PEGS) -> Board:
    """A complete tower on one peg."""
    return tuple(tuple(range(1, blocks + 1)) if each == peg else () for each in range(pegs))


def checked_board(pegs: Sequence[Sequence[int]], peg_count: int = DEFAULT_PEGS) -> Board:
    """The board that `pegs` describe. Raises `InvalidBoard` if the rules do not allow it."""
    if len(pegs) != peg_count:
        example = "[[1,2,3]" + ",[]" * (peg_count - 1) + "]"
        advice = f" For that, set `pegs` to {len(pegs)}." if len(pegs) in BLOCKS_BY_PEGS else ""
        raise InvalidBoard(
            f"A board is {_IN_WORDS[peg_count]} lists, like {example}; "
            f"this has {len(pegs)}.{advice}"
        )
    blocks, allowed = sorted(chain(*pegs)), BLOCKS_BY_PEGS[peg_count]
    if len(blocks) not in allowed:
        raise InvalidBoard(
            f"A board on {peg_count} pegs holds 1 to {allowed[-1]} blocks; this has {len(blocks)}."
        )
    if blocks != list(range(1, len(blocks) + 1)):
        raise InvalidBoard(
            f"The blocks must be 1 to {len(blocks)}, once each and with no fillers; "
            f"this board has {quote(blocks)}."
        )
    for number, peg in enumerate(pegs):
        if list(peg) != sorted(peg):
            raise InvalidBoard(
                f"Peg {number} has a larger block on a smaller one. "
                f"List each peg smallest first: {sorted(peg)}."
            )
    return tuple(map(tuple, pegs))


def count_blocks(board: Board) -> int:
    return sum(map(len, board))


def is_tower_complete(board: Board, peg: int) -> bool:
    return len(board[peg]) == count_blocks(board)


def is_game_complete(board: Board, target_peg: int = -1) -> bool:
    """A complete tower wins only on the target peg, which by default is the last."""
    return is_tower_complete(board, target_peg)


def tower_peg(goal: Board) -> int:
    """Where the tower stands on a board that has a complete one."""
    return goal.index(max(goal))


def refusal(board: Board, source: int, target: int, block: int | None = None) -> str | None:
    """The first reason why a move cannot be played, if there is one."""
    if not (0 <= source < len(board) and 0 <= target < len(board)):
        return "no_such_peg"
    if source == target:
        return "same_peg"
    taken_from, put_on = board[source], board[target]
    if not taken_from:
        return "peg_empty"
    if block is not None and block != taken_from[0]:
        return "wrong_block"
    return "larger_on_smaller" if put_on and put_on[0] < taken_from[0] else None


def is_valid_move(board: Board, move: AnyMove) -> bool:
    return refusal(board, move.source, move.target, move.block) is None


def legal_moves(board: Board) -> list[Move]:
    return [move for move in _MOVES[len(board)] if not refusal(board, *move)]


def make_move(board: Board, move: AnyMove) -> Board:
    """The board after `move`. Raises `IllegalMove`."""
    source, target = move.source, move.target
    if reason := refusal(board, source, target, move.block):
        raise IllegalMove(reason, _explain(reason, board, WrittenMove(*move)))
    pegs, taken_from = [*board], board[source]
    pegs[source], pegs[target] = taken_from[1:], (taken_from[0],) + board[target]
    return tuple(pegs)


def _explain(reason: str, board: Board, move: WrittenMove) -> str:
    """A refusal, with the pegs under the names that the move's writer gave them."""
    names: Sequence[str] = move.peg_names
    if isinstance(names, str):
        names = [chr(ord(names[0]) + peg) for peg in range(len(board))]
    is_numbered = move.peg_names in ("012", "123")
    source, target = (
        peg + int(names[0]) if is_numbered else names[peg] for peg in (move.source, move.target)
    )
    top = board[move.source][0] if reason == "wrong_block" else None
    explanation = _EXPLANATIONS[reason].format(
        names=listed(names), source=source, target=target, top=top, block=quote(move.block)
    )
    counting = " (counting pegs from 1)" if move.peg_names == "123" else ""
    return f"{quote(f'{source}>{target}')}{counting}: {explanation}."
