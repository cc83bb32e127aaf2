"""Numbers that read as moves, though their place shows them to be a count, a row or a board."""

import re
from itertools import pairwise

from puzzles.listings.lines import TextLine
from puzzles.listings.phrases import is_bare
from puzzles.text import split_sequence

_COUNT = re.compile(r"[1-9][0-9]")
_ROW_NUMBER = re.compile(r"[|# ]*+([1-9][0-9]?+)(?![0-9])")
_FEWEST_TO_SHOW_BOARDS = 3


def without_boards(lines: list[TextLine]) -> list[TextLine]:
    """Where something is drawn after every move, a line of mere numbers is a part of that."""
    moves = [at for at, line in enumerate(lines) if line.entries and not is_bare(line.entries[0])]
    if len(moves) < _FEWEST_TO_SHOW_BOARDS or any(b == a + 1 for a, b in pairwise(moves)):
        return lines
    kept = set(moves)
    return [line if at in kept else line._replace(entries=[]) for at, line in enumerate(lines)]


def without_counts(lines: list[TextLine]) -> list[TextLine]:
    """A first or last line such as `15` may count the moves, though it reads as `1>5`."""
    lines = list(lines)
    with_moves = [index for index, line in enumerate(lines) if line.entries]
    total = sum(len(line.entries) for line in lines)
    for edge, inner in ((0, 1), (-1, -2)):
        if len(with_moves) > 1 and _is_count(
            lines[with_moves[edge]], lines[with_moves[inner]], total - 1
        ):
            index = with_moves.pop(edge)
            lines[index] = lines[index]._replace(entries=[])
            total -= 1
    return lines


def _is_count(line: TextLine, neighbour: TextLine, other_moves: int) -> bool:
    if not could_be_count(line.text) or str(neighbour.entries[0]).isdigit():
        return False
    could_be_one_sequence = split_sequence(neighbour.text) == neighbour.entries
    return line.entries == [str(other_moves)] or not could_be_one_sequence


def could_be_count(line: str) -> bool:
    return bool(_COUNT.fullmatch(line.strip("*`.")))


def is_row(row: int, line: str) -> bool:
    """Whether the line begins with this number."""
    number = _ROW_NUMBER.match(line)
    return number is not None and int(number[1]) == row


def is_read_as_move(row: int, line: str, entries: list[object]) -> bool:
    """The tenth row's number reads as `1>0`. In `10. 10`, it is the move that was read."""
    number = str(row)
    return entries[:1] == [number] and line.count(number) == entries.count(number)
