"""What a list that did not win may have meant: another peg, or other numbers."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from puzzles.errors import IllegalMove, MalformedMove
from puzzles.hanoi.notation import read_move
from puzzles.hanoi.rules import (
    BLOCKS_BY_PEGS,
    DEFAULT_PEGS,
    Board,
    WrittenMove,
    count_blocks,
    create_board,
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
        if played.error.reason == "no_such_peg":
            yield from _on_more_pegs(played)
    else:
        yield from _on_more_pegs(played)


def _on_another_peg(played: Played[Board]) -> Iterator[Advice]:
    for peg in range(len(played.board)):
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
    from_largest = [move._replace(block=move.block and largest + 1 - move.block) for move in moves]
    if _may_count_the_moves(played, moves):
        other = "The numbers that were read as blocks may count the moves"
    elif any(blocks) and _wins(played, from_largest):
        other = "The blocks seem to count from the largest, but block 1 is the smallest"
    else:
        return
    yield Advice(f"{other}. To judge the pegs alone, {_WITHOUT_THE_NUMBER}.", casts_doubt=True)


def _may_count_the_moves(played: Played[Board], moves: list[WrittenMove]) -> bool:
    """On three pegs, blocks 1 and 2 can move in a row, and one block more with each further peg."""
    pegs = len(played.start)
    counted = sum(1 for _ in takewhile(lambda at: moves[at].block == at + 1, range(len(moves))))
    if DEFAULT_PEGS <= counted == len(moves) < pegs:
        return _wins(played, [move._replace(block=None) for move in moves])
    # One or two blocks more may be a slip, unless the list begins with `Move 1`.
    return counted >= (pegs if _NUMBERED_MOVE.search(as_text(played.entries[0])) else pegs + 2)


def _on_peg_numbers(played: Played[Board], moves: list[WrittenMove]) -> Iterator[Advice]:
    """For a list that does not give its numbering away by naming the peg after the last."""
    numbering, last = {move.peg_names for move in moves}, len(played.start) - 1
    pegs = {peg for move in moves for peg in (move.source, move.target)}
    if numbering == {"012"} and last + 1 not in pegs and _wins(played, _shifted(moves, -1)):
        advice = "These moves win if the pegs count from 1. For that, set `first_peg` to 1."
        yield Advice(advice, casts_doubt=True)
    elif numbering == {"123"} and -1 in pegs and last not in pegs:
        yield Advice("These moves name peg 0. To count pegs from 0, leave out `first_peg`.")


def _on_more_pegs(played: Played[Board]) -> Iterator[Advice]:
    """Only where the moves would win there, since a slip of the pen names a missing peg too."""
    has = len(played.start)
    for pegs in range(has + 1, max(BLOCKS_BY_PEGS) + 1):
        goal = create_board(count_blocks(played.start), pegs - 1, pegs)
        wider = played._replace(start=played.start + ((),) * (pegs - has), goal=goal)
        with suppress(MalformedMove):
            if _wins(wider, [WrittenMove(*read_move(each, pegs=pegs)) for each in played.entries]):
                yield Advice(f"These moves win on {pegs} pegs. For that, set `pegs` to {pegs}.")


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
