"""A Hanoi board as text and as SVG."""

from collections.abc import Iterator

from stackpar_puzzles import svg
from stackpar_puzzles.hanoi.rules import Board, count_blocks, tower_peg
from stackpar_puzzles.text import count_of

_MARGIN = 24
_BLOCK_HEIGHT = 22
_PEG_WIDTH = 200
_SMALLEST_BLOCK = 44
_COLOURS = ["#f08a7a", "#f5c451", "#7fcf9a", "#7db8f0", "#c5a3ef"]


def _caption(goal: Board, move_count: int) -> str:
    return f"goal: peg {tower_peg(goal)}, {count_of(move_count, 'move')}"


def draw_text(board: Board, goal: Board, move_count: int) -> str:
    """Each peg under its number, each block as wide as its size."""
    blocks = count_blocks(board)
    width = 2 * blocks + 1
    columns = [
        [
            str(number),
            *["|"] * (blocks + 1 - len(peg)),
            *(str(block).center(2 * block + 1, "=") for block in peg),
            "-" * width,
        ]
        for number, peg in enumerate(board)
    ]
    rows = [
        " ".join(cell.center(width) for cell in row).rstrip() for row in zip(*columns, strict=True)
    ]
    return "\n".join([*rows, _caption(goal, move_count)]) + "\n"


def draw_svg(board: Board, goal: Board, move_count: int) -> str:
    blocks = count_blocks(board)
    width = 2 * _MARGIN + len(board) * _PEG_WIDTH
    floor = 2 * _MARGIN + (blocks + 1) * _BLOCK_HEIGHT
    caption = _caption(goal, move_count)
    shapes = [shape for peg in range(len(board)) for shape in _peg_shapes(board, peg, floor)]
    shapes.append(svg.box(_MARGIN, floor, width - 2 * _MARGIN, 10, svg.WOOD, radius=5))
    shapes.append(svg.label(width / 2, floor + 34, caption))
    return svg.document(width, floor + 58, f"Tower of Hanoi, {caption}", shapes)


def _peg_shapes(board: Board, peg: int, floor: int) -> Iterator[str]:
    middle = _MARGIN + (peg + 0.5) * _PEG_WIDTH
    growth = (_PEG_WIDTH - 12 - _SMALLEST_BLOCK) / max(count_blocks(board) - 1, 3)
    yield svg.label(middle, _MARGIN + 4, str(peg))
    yield svg.box(middle - 4, 2 * _MARGIN, 8, floor - 2 * _MARGIN + 4, svg.WOOD, radius=4)
    for level, block in enumerate(reversed(board[peg]), start=1):
        width = _SMALLEST_BLOCK + (block - 1) * growth
        top = floor - level * _BLOCK_HEIGHT
        colour = _COLOURS[(block - 1) % len(_COLOURS)]
        yield svg.box(middle - width / 2, top, width, _BLOCK_HEIGHT - 2, colour, radius=10)
        yield svg.label(middle, top + _BLOCK_HEIGHT / 2 - 1, str(block), 13, svg.INK)
