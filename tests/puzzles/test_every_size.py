"""Random play at each puzzle's extremes, with moves that lie off the board."""

import random
from collections import Counter
from xml.etree import ElementTree

import pytest

from stackpar_puzzles.abacostack import rules as abacostack
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.hanoi import rules as hanoi
from stackpar_puzzles.hanoi.puzzle import HANOI
from tests.support.play import accepted, wander


def check_random_play(puzzle, start, every_move, pieces):
    before = start
    for board in wander(puzzle, start, 150, random.Random(1)):
        results = accepted(puzzle, board, every_move)
        assert sorted(map(str, puzzle.rules.legal_moves(board))) == sorted(results)
        assert before in results.values(), "every move can be taken back"
        assert Counter(pieces(board)) == Counter(pieces(start))
        assert puzzle.notation.decode(puzzle.notation.encode(board)) == board
        assert "7 moves" in puzzle.notation.draw_text(board, start, 7)
        before = board
    assert ElementTree.fromstring(puzzle.notation.draw_svg(board, start, 1)).tag.endswith("svg")


@pytest.mark.parametrize("size", abacostack.SIZES, ids=str)
def test_abacostack(size):
    every_move = [f"{position}{way}" for position in range(-1, 9) for way in "udlr"]
    start = abacostack.start_board(size)
    check_random_play(ABACOSTACK, start, every_move, lambda b: "".join(abacostack.piles(b)))


@pytest.mark.parametrize("blocks", [1, 3, 20])
def test_hanoi(blocks):
    every_move = [f"{source}>{target}" for source in range(-1, 4) for target in range(-1, 4)]
    check_random_play(HANOI, hanoi.create_board(blocks), every_move, lambda board: sum(board, ()))
