"""The few SVG shapes that the puzzles are drawn with."""

from collections.abc import Iterable
from html import escape

INK = "#22272e"
FAINT_INK = "#59636e"
PAPER = "#faf6ee"
WOOD = "#c9a877"
HOLLOW = "#ebe2d0"


def document(width: int, height: int, title: str, shapes: Iterable[str]) -> str:
    """A whole picture on its own background, so that it reads on light and dark pages."""
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 0 {width} {height}" role="img" font-family="system-ui, sans-serif"'
            ' font-weight="600" text-anchor="middle">',
            f"<title>{escape(title)}</title>",
            box(0, 0, width, height, PAPER, radius=12),
            *shapes,
            "</svg>\n",
        ]
    )


def box(x: float, y: float, width: float, height: float, fill: str, radius: float) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}"'
        f' fill="{fill}"/>'
    )


def circle(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>'


def label(x: float, y: float, text: str, size: float = 16, fill: str = FAINT_INK) -> str:
    """Text centred on a point."""
    return (
        f'<text x="{x:g}" y="{y:g}" dy=".35em" font-size="{size:g}" fill="{fill}">'
        f"{escape(text)}</text>"
    )
