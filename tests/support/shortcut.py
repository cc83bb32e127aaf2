"""A card whose first search misses a shorter solution, and such a solution."""

BEATABLE_CARD = "DEC-AEA-CDB-DBE-CBA"
_SHORTCUT = """
1u 1r 2r 3r 4r 5r 5u 5l 5u 4l 5l 5u 3l 2l 1l 4l 3l 2l 2u 2r 2u 5l 6l 5d 4r 3r 3u 5r 4r 3r
2r 2u 5d 4r 5d 3r 2r 1r 1u 4r 3r 2r 1r 1u 2d 3l 2d 1r 2d 3u 3l 3u 2l 3l 4l 3d 4u 4l 3d 2r
3d 4u 4l 4u 1d 0r 1d 3l 2l 4l 3l 5l 4l 6l 5l 4d 3r 4d 2r 3r 4d 1d
"""
SHORTCUT = _SHORTCUT.split()
