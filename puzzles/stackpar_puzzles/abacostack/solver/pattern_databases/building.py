"""The breadth-first search that fills a table. It goes row by row, which suits the caches.

Indices are unsigned where it counts, since Numba checks every signed one for counting from the end.
"""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from stackpar_puzzles.abacostack.rules import Board, Size, start_board
from stackpar_puzzles.abacostack.solver.compiling import kernel, widen
from stackpar_puzzles.abacostack.solver.pattern_databases.graph import (
    Graph,
    Move,
    graph_of,
    move_bit,
)
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import (
    Abstraction,
    Distances,
    Layout,
    interleaving_of,
    layout_of,
)

_UNSEEN = 255

Marks = NDArray[np.uint32]
"""A bit for each column of a row, set where the last layer's moves have led."""
# The first 32 powers of two leave different remainders, by which they are told apart.
_WORD_BITS, _DIVISOR = 32, np.uint32(37)
_EXPONENTS = np.zeros(_DIVISOR, np.uint8)
_EXPONENTS[2 ** np.arange(_WORD_BITS) % _DIVISOR] = np.arange(_WORD_BITS)


def build_tables(
    size: Size, on_progress: Callable[[int], object] = lambda _: None
) -> Iterator[Distances]:
    """Each abstraction's tables from the start, which serve every card of the size."""
    layout = layout_of(size)
    for abstraction in layout.abstractions:
        yield tables_from(start_board(size), layout, abstraction, on_progress)


def tables_from(
    origin: Board,
    layout: Layout,
    abstraction: Abstraction,
    on_progress: Callable[[int], object] = lambda _: None,
) -> Distances:
    """`on_progress` hears how many more entries are done."""
    _, rows, columns = layout.dimensions
    graph = graph_of(layout, abstraction.keeps_apart)
    tables = np.full((len(graph.second_masks), rows, columns), _UNSEEN, np.uint8)
    marks = np.zeros((len(tables), rows, columns // _WORD_BITS + 1), np.uint32)
    mask, second_mask = _masks_of(origin, abstraction)
    table = layout.interleaving_numbers[interleaving_of(mask, second_mask)]
    _mark(marks[table, layout.full_row], layout.columns[mask])
    distance, room = 0, np.empty(columns + 1, np.uint32)
    while count := _add_layer(graph, tables, distance, marks, room):
        on_progress(count)
        distance += 1
    return tables


def _masks_of(board: Board, abstraction: Abstraction) -> tuple[int, int]:
    beads = "".join(stack[::-1] for stack in board.stacks)
    first, second = (
        sum(1 << bit for bit, bead in enumerate(beads) if bead == colour)
        for colour in abstraction.colours
    )
    return first | second, second if abstraction.keeps_apart else 0


@kernel
def _add_layer(graph: Graph, tables: Distances, distance: int, marks: Marks, room: Marks) -> int:
    """Enter the marked states that are new, mark where their moves lead, and count them."""
    total = 0
    for row in range(len(graph.parities)):
        if graph.parities[row] != distance % 2:
            continue
        for table in range(len(tables)):
            count = _enter(marks[table, row], tables[table, row], distance, room)
            total += count
            for move in range(graph.first_moves[row], graph.first_moves[row + 1] if count else 0):
                _follow(graph, table, room[:count], graph.moves[move], marks)
    return total


@kernel
def _enter(marks: Marks, row: Distances, distance: int, new_columns: Marks) -> int:
    """Clear a row's marks. List the columns that had no distance yet, and count them."""
    count = 0
    for word in range(len(marks)):
        bits, marks[word] = widen(marks[word]), 0
        while bits:
            column = np.uint32(_WORD_BITS * word + _EXPONENTS[np.uint32(bits & -bits) % _DIVISOR])
            new_columns[count] = column
            count += row[column] == _UNSEEN  # An `if` would be guessed wrong half the time.
            row[column] = min(widen(row[column]), distance)
            bits &= bits - 1
    return count


@kernel
def _follow(graph: Graph, table: int, columns: Marks, move: Move, marks: Marks) -> None:
    """Make a move from these columns of a table, and mark where it leads."""
    row, source, target = move["row"], move["source"], move["target"]
    next_marks = marks[0, row]
    for column in columns:
        mask = move_bit(widen(graph.masks[column]), source, target)
        if len(marks) > 1:
            second_mask = move_bit(widen(graph.second_masks[table, column]), source, target)
            next_marks = marks[graph.interleaving_numbers[interleaving_of(mask, second_mask)], row]
        _mark(next_marks, graph.columns[np.uint32(mask)])


@kernel
def _mark(marks: Marks, column: int) -> None:
    marks[np.uint32(column // _WORD_BITS)] |= 1 << (column & _WORD_BITS - 1)
