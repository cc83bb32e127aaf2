"""Every registered puzzle, played at random."""

import random
from collections import Counter
from xml.etree import ElementTree

import pytest

from puzzles.abacostack import rules as abacostack
from puzzles.errors import IllegalMove
from puzzles.hanoi import rules as hanoi
from puzzles.registry import PUZZLES

STARTS = {
    "abacostack": [abacostack.start_board(size) for size in abacostack.SIZES],
    "hanoi": [hanoi.create_board(blocks) for blocks in (1, 3, 20)],
}
EVERY_MOVE = {
    "abacostack": [f"{position}{way}" for position in range(-1, 9) for way in "udlr"],
    "hanoi": [f"{source}>{target}" for source in range(-1, 4) for target in range(-1, 4)],
}
PIECES = {
    "abacostack": lambda board: Counter("".join(abacostack.piles(board))),
    "hanoi": lambda board: Counter(block for peg in board for block in peg),
}


def accepted(puzzle, board):
    results = {}
    for text in EVERY_MOVE[puzzle.name]:
        try:
            results[text] = puzzle.play(board, puzzle.read_move(text))
        except IllegalMove:
            continue
    return results


@pytest.mark.parametrize("name", PUZZLES)
def test_random_play_keeps_the_promises_of_a_puzzle(name):
    puzzle, chance = PUZZLES[name], random.Random(1)
    for start in STARTS[name]:
        board = start
        for move_count in range(150):
            results = accepted(puzzle, board)
            assert sorted(map(str, puzzle.legal_moves(board))) == sorted(results)
            before, board = board, results[chance.choice(sorted(results))]
            assert before in accepted(puzzle, board).values(), "every move can be taken back"
            assert PIECES[name](board) == PIECES[name](start)
            assert puzzle.decode(puzzle.encode(board)) == board
            assert f"{move_count} move" in puzzle.draw_text(board, start, move_count)
        assert ElementTree.fromstring(puzzle.draw_svg(board, start, 1)).tag.endswith("svg")
