"""Write the par tables that ship in the package: `python scripts/make_par_tables.py [3x3 ...]`.

This is an exhaustive breadth-first search from the start. A position is a *shape* (where the beads
are) and an *arrangement* (their colours, read pile by pile). A move changes the shape and permutes
the arrangement in a way that does not depend on the colours, so NumPy can make one move for all
arrangements of a shape at once.
"""

import sys
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rich.progress import Progress

from stackpar_puzzles.abacostack.par_tables import (
    IMPOSSIBLE,
    TABLED_SIZES,
    card_at,
    count_cards,
    table_path,
)
from stackpar_puzzles.abacostack.rules import (
    COLOURS,
    EMPTY,
    Board,
    Size,
    legal_moves,
    make_move,
    piles,
    start_board,
)

Shape = tuple[tuple[bool, ...], tuple[int, ...]]
Permutation = tuple[int, ...]
Ranks = NDArray[np.int32]


class Enumeration(NamedTuple):
    reachable: int
    pars: bytes


def count_positions(size: Size) -> int:
    return len(_moves_between_shapes(size)) * count_cards(size)


def enumerate_positions(size: Size, on_progress: Callable[[int], object]) -> Enumeration:
    """Visit every reachable position. `on_progress` hears how many each layer held."""
    moves = _moves_between_shapes(size)
    permuted_ranks = _permuter(size)
    full = _shape_of(start_board(size))
    seen = {shape: np.zeros(count_cards(size), np.bool_) for shape in moves}
    pars = np.full(count_cards(size), IMPOSSIBLE, np.uint8)
    seen[full][0] = True
    layer = {full: np.zeros(1, np.int32)}
    reachable = distance = 0
    while layer:
        if full in layer:
            pars[layer[full]] = distance
        positions = sum(map(len, layer.values()))
        on_progress(positions)
        found: dict[Shape, list[Ranks]] = defaultdict(list)
        for shape, ranks in layer.items():
            for next_shape, permutation in moves[shape]:
                moved = permuted_ranks(permutation)[ranks]
                new = moved[~seen[next_shape][moved]]
                seen[next_shape][new] = True
                if len(new):
                    found[next_shape].append(new)
        layer = {shape: np.concatenate(parts) for shape, parts in found.items()}
        reachable, distance = reachable + positions, distance + 1
    return Enumeration(reachable, pars.tobytes())


def _shape_of(board: Board) -> Shape:
    return tuple(bead != EMPTY for bead in board.top_row), tuple(map(len, board.stacks))


def _labelled(shape: Shape, depth: int) -> Board:
    """A board of this shape whose beads read a, b, c and so on, to follow them through a move."""
    labels = iter(ascii_lowercase)
    row, stacks = "", []
    for occupied, height in zip(shape[0], (0, *shape[1], 0), strict=True):
        row += next(labels) if occupied else EMPTY
        stacks.append("".join(next(labels) for _ in range(height)))
    return Board(row, tuple(stacks[1:-1]), depth)


@cache
def _moves_between_shapes(size: Size) -> dict[Shape, list[tuple[Shape, Permutation]]]:
    moves: dict[Shape, list[tuple[Shape, Permutation]]] = {}
    pending = [_shape_of(start_board(size))]
    while pending:
        if (shape := pending.pop()) in moves:
            continue
        board = _labelled(shape, size.depth)
        results = [make_move(board, move) for move in legal_moves(board)]
        moves[shape] = [
            (_shape_of(result), tuple(map(ascii_lowercase.index, "".join(piles(result)))))
            for result in results
        ]
        pending += map(_shape_of, results)
    return moves


def _permuter(size: Size) -> Callable[[Permutation], Ranks]:
    """A function that tells, for a permutation, which arrangement each arrangement becomes."""
    cards = ("".join(card_at(size, rank).stacks) for rank in range(count_cards(size)))
    arrangements = np.array([[COLOURS.index(bead) for bead in card] for card in cards], np.int8)
    place_values = size.stacks ** np.arange(size.stacks * size.depth)[::-1]
    ascending = arrangements @ place_values

    @cache
    def permuted_ranks(permutation: Permutation) -> Ranks:
        permuted = arrangements[:, permutation] @ place_values
        return np.searchsorted(ascending, permuted).astype(np.int32)

    return permuted_ranks


def main(names: list[str]) -> None:
    sizes = {str(size): size for size in TABLED_SIZES}
    if unknown := set(names) - sizes.keys():
        sys.exit(f"No table for {', '.join(sorted(unknown))}. Choose from {', '.join(sizes)}.")
    with Progress() as progress:
        for name in names or sizes:
            bar = progress.add_task(name, total=count_positions(sizes[name]))
            found = enumerate_positions(sizes[name], on_progress=partial(progress.advance, bar))
            table_path(sizes[name]).write_bytes(found.pars)
            progress.update(bar, total=found.reachable, description=f"{name} {found.reachable:,}")


if __name__ == "__main__":
    main(sys.argv[1:])
