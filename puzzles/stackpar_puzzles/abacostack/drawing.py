"""An AbacoStack board beside its card, as text and as SVG."""

from collections.abc import Iterator

from stackpar_puzzles import svg
from stackpar_puzzles.abacostack.notation import card_code
from stackpar_puzzles.abacostack.rules import COLOURS, EMPTY, Board
from stackpar_puzzles.text import count_of

_CELL = 48
_CARD_CELL = 32
_MARGIN = 24
_FILLS = dict(zip(COLOURS, ["#f08a7a", "#7db8f0", "#f5c451", "#7fcf9a", "#c5a3ef"], strict=True))


def _rows(board: Board) -> list[tuple[str, ...]]:
    """The stacks, layer by layer from the top."""
    return list(zip(*(stack.rjust(board.depth, EMPTY) for stack in board.stacks), strict=True))


def draw_text(board: Board, card: Board, move_count: int) -> str:
    inner = 2 * len(board.stacks) + 1
    lines = [
        " ".join(map(str, range(len(board.top_row)))),
        " ".join(board.top_row) + " " * (3 + len(board.stacks)) + "card",
        *(
            f"| {' '.join(row)} |    |{' '.join(wanted)}|"
            for row, wanted in zip(_rows(board), _rows(card), strict=True)
        ),
        f"+{'-' * inner}+{' ' * (inner + 6)}{count_of(move_count, 'move')}",
    ]
    return "\n".join(lines) + "\n"


def draw_svg(board: Board, card: Board, move_count: int) -> str:
    stacks, depth = board.size
    row_top = 2 * _MARGIN
    stacks_top = row_top + _CELL
    card_left = 2 * _MARGIN + (stacks + 2) * _CELL
    card_middle = card_left + stacks * _CARD_CELL / 2
    bottom = stacks_top + depth * _CELL
    moves = count_of(move_count, "move")
    shapes = [
        svg.box(_MARGIN - 4, row_top - 4, (stacks + 2) * _CELL + 8, _CELL + 8, svg.WOOD, 28),
        svg.box(
            _MARGIN + _CELL - 4, row_top, stacks * _CELL + 8, bottom - row_top + 4, svg.WOOD, 24
        ),
        *(
            svg.label(_MARGIN + (position + 0.5) * _CELL, _MARGIN + 2, str(position))
            for position in range(stacks + 2)
        ),
        *_beads([tuple(board.top_row)], _MARGIN, row_top, _CELL),
        *_beads(_rows(board), _MARGIN + _CELL, stacks_top, _CELL),
        svg.label(card_middle, stacks_top - 16, "card"),
        *_beads(_rows(card), card_left, stacks_top, _CARD_CELL),
        svg.label(card_middle, bottom - 8, moves),
    ]
    width = card_left + stacks * _CARD_CELL + 2 * _MARGIN
    return svg.document(width, bottom + _MARGIN, f"AbacoStack {card_code(card)}, {moves}", shapes)


def _beads(rows: list[tuple[str, ...]], left: int, top: int, cell: int) -> Iterator[str]:
    for down, row in enumerate(rows):
        for across, bead in enumerate(row):
            x, y = left + (across + 0.5) * cell, top + (down + 0.5) * cell
            yield svg.circle(x, y, cell * 0.44, _FILLS.get(bead, svg.HOLLOW))
            if bead != EMPTY:
                yield svg.label(x, y, bead, cell * 0.45, svg.INK)
