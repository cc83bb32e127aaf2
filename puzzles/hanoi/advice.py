"""What a list that did not win may have meant: another peg, or other numbers."""

import re
from collections.abc import Iterator
from contextlib import suppress

from puzzles.errors import IllegalMove, MalformedMove
from puzzles.hanoi.rules import (
    PEGS,
    Board,
    WrittenMove,
    count_blocks,
    is_tower_complete,
    make_move,
    tower_peg,
)
from puzzles.puzzle import Advice, Played
from puzzles.text import as_text

_WITHOUT_THE_NUMBER = "leave that number out, or give a `template` with {*} in its place"
_NUMBERED_MOVE = re.compile(r"move #?1\b", re.IGNORECASE)


def advise(played: Played[Board]) -> Iterator[Advice]:
    if played.error is None:
        yield from _on_another_peg(played)
    elif isinstance(played.error, IllegalMove):
        moves = list(_readable_moves(played))
        if _wins_with_the_block_last(played, moves):
            yield Advice(
                "Of three numbers, the first is read as the block. These moves win if the last is, "
                "which a `template` such as {from} {to} {block} can say.",
                casts_doubt=True,
            )
        else:
            yield from _on_block_numbers(played, moves)
        yield from _on_peg_numbers(played, moves)


def _on_another_peg(played: Played[Board]) -> Iterator[Advice]:
    for peg in PEGS:
        if played.board != played.start and is_tower_complete(played.board, peg):
            yield Advice(
                f"The whole tower ends on peg {peg}, and the goal is peg {tower_peg(played.goal)}, "
                f"counted from 0. If that was the task, set `target_peg` to {peg}. "
                "If the pegs only have their names in another order, give `peg_names`."
            )


def _wins_with_the_block_last(played: Played[Board], moves: list[WrittenMove]) -> bool:
    numbering = {move.peg_names for move in moves}
    if numbering not in ({"012"}, {"123"}) or any(move.block is None for move in moves):
        return False
    # Pegs that count from 1 were lowered as they were read.
    read_from = int(numbering == {"123"})
    turned = [
        WrittenMove(move.block or 0, move.source + read_from, move.target + read_from)
        for move in moves
    ]
    return _wins(played, turned) or _wins(played, _shifted(turned, -1))


def _on_block_numbers(played: Played[Board], moves: list[WrittenMove]) -> Iterator[Advice]:
    blocks, largest = [move.block for move in moves], count_blocks(played.start)
    if 0 in blocks:
        yield Advice(
            "An entry names a block 0, but blocks count from 1. If it is a header or a board, give "
            "a `template` that only the moves match. If the blocks count from 0, "
            f"{_WITHOUT_THE_NUMBER}.",
            casts_doubt=True,
        )
        return
    # Blocks 1, 2 and 3 in a row may be one slip, unless the list begins with `Move 1`.
    counted = [1, 2, 3] if _NUMBERED_MOVE.search(as_text(played.entries[0])) else [1, 2, 3, 4, 5]
    from_largest = [move._replace(block=move.block and largest + 1 - move.block) for move in moves]
    if blocks[: len(counted)] == counted:
        other = "The numbers that were read as blocks may count the moves"
    elif any(blocks) and _wins(played, from_largest):
        other = "The blocks seem to count from the largest, but block 1 is the smallest"
    else:
        return
    yield Advice(f"{other}. To judge the pegs alone, {_WITHOUT_THE_NUMBER}.", casts_doubt=True)


def _on_peg_numbers(played: Played[Board], moves: list[WrittenMove]) -> Iterator[Advice]:
    """For a list that does not give its numbering away by naming the peg after the last."""
    numbering = {move.peg_names for move in moves}
    pegs = {peg for move in moves for peg in (move.source, move.target)}
    if numbering == {"012"} and len(PEGS) not in pegs and _wins(played, _shifted(moves, -1)):
        advice = "These moves win if the pegs count from 1. For that, set `first_peg` to 1."
        yield Advice(advice, casts_doubt=True)
    elif numbering == {"123"} and -1 in pegs and PEGS[-1] not in pegs:
        yield Advice("These moves name peg 0. To count pegs from 0, leave out `first_peg`.")


def _readable_moves(played: Played[Board]) -> Iterator[WrittenMove]:
    for entry in played.entries:
        with suppress(MalformedMove):
            yield WrittenMove(*played.read_move(entry))


def _shifted(moves: list[WrittenMove], by: int) -> list[WrittenMove]:
    return [move._replace(source=move.source + by, target=move.target + by) for move in moves]


def _wins(played: Played[Board], moves: list[WrittenMove]) -> bool:
    board = played.start
    try:
        for move in moves:
            board = make_move(board, move)
    except IllegalMove:
        return False
    return board == played.goal
