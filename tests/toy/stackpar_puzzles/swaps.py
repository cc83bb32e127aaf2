"""Swaps: sort a row of numbers. The move `s0` swaps the numbers at places 0 and 1."""

import re
from collections import Counter, deque
from dataclasses import dataclass
from itertools import combinations, permutations

from stackpar_puzzles.errors import GarbledMove, IllegalMove, MalformedMove
from stackpar_puzzles.line import replay
from stackpar_puzzles.listings.finder import Finder
from stackpar_puzzles.puzzle import Method, Notation, Puzzle, Rules, Solver, never
from stackpar_puzzles.text import count_of, quote


def read_move(entry, _board, _first_peg):
    text = entry.strip().lower() if isinstance(entry, str) else ""
    if re.fullmatch(r"s[0-9]", text):
        return text
    error = GarbledMove if re.match(r"s[0-9]", text) else MalformedMove
    raise error(f"'{quote(entry)}' is not a move. Write s and a place, as in s0.")


def legal_moves(board):
    return [f"s{place}" for place in range(len(board) - 1)]


def play(board, move):
    if move not in legal_moves(board):
        raise IllegalMove("no_neighbour", f"No number stands to the right of place {move[1]}.")
    place = int(move[1])
    return (*board[:place], board[place + 1], board[place], *board[place + 2 :])


def encode(board):
    return "".join(map(str, board))


def decode(text):
    return tuple(map(int, text))


def draw_text(board, goal, move_count):
    return f"{encode(board)}, to become {encode(goal)}. {count_of(move_count, 'move')}\n"


def draw_svg(board, goal, move_count):
    text = draw_text(board, goal, move_count)
    return f'<svg xmlns="http://www.w3.org/2000/svg"><text y="20">{text}</text></svg>'


def solve(start, goal, _seconds, stop=never, known=None):
    """A breadth-first search."""
    ways, boards = {start: []}, deque([start])
    while goal not in ways:
        board = boards.popleft()
        for move in legal_moves(board):
            if (after := play(board, move)) not in ways:
                ways[after] = [*ways[board], move]
                boards.append(after)
    return replay(SWAPS, start, ways[goal], lower_bound=len(ways[goal]))


@dataclass(frozen=True)
class RowDeck:
    """A row's par is the number of its pairs that stand in the wrong order."""

    length: int
    table_seconds = 0

    @property
    def name(self):
        return f"swaps {self.length}"

    def counts(self, _stop):
        return Counter(sorted(filter(None, self._pars().values())))

    def ends_at(self, par, indexes):
        rows = [row for row, its_par in self._pars().items() if its_par == par]
        return [(rows[index], tuple(range(self.length))) for index in indexes]

    def _pars(self):
        rows = permutations(range(self.length))
        return {row: sum(left > right for left, right in combinations(row, 2)) for row in rows}


SWAPS = Puzzle(
    "swaps",
    Rules(play=play, legal_moves=legal_moves, default_max_moves=100),
    Notation(
        read_move=read_move,
        numbering_advice=lambda _entries, _board: None,
        finder=Finder,
        encode=encode,
        decode=decode,
        draw_text=draw_text,
        draw_svg=draw_svg,
    ),
    Solver(
        method=lambda _goal: Method.QUICK_SEARCH,
        solve=solve,
        known_par=lambda _start, _goal: None,
        recorded_start=lambda _goal: None,
        configure=lambda _settings: None,
        warm_up=lambda: False,
        distrust=lambda: None,
    ),
)
