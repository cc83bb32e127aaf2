"""Ground truth: the files in tests/data, and a plain search to check the clever one."""

import csv
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from stackpar_puzzles.abacostack.notation import decode
from stackpar_puzzles.abacostack.rules import Board, full_board
from stackpar_puzzles.puzzle import BoardT, MoveT, Puzzle


def read_table(name: str) -> list[dict[str, str]]:
    text = (Path(__file__).parents[1] / "data" / f"{name}.tsv").read_text()
    return list(csv.DictReader(text.splitlines(), delimiter="\t"))


def card_of(code: str) -> Board:
    return full_board(code.split("-"))


def position_of(row: dict[str, str]) -> Board:
    return decode(f"{row['top_row']}/{row['stacks']}")


def breadth_first(puzzle: Puzzle[BoardT, MoveT], start: BoardT) -> Iterator[tuple[BoardT, int]]:
    """Every reachable board with its distance, nearest first, by the public rules alone."""
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        board, distance = queue.popleft()
        yield board, distance
        for move in puzzle.rules.legal_moves(board):
            if (neighbour := puzzle.rules.play(board, move)) not in seen:
                seen.add(neighbour)
                queue.append((neighbour, distance + 1))
