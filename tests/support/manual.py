"""The code that docs/architecture.md shows, so that tests can run it."""

import re
from pathlib import Path

MANUAL = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text(encoding="utf-8")


def manuals_code(heading, language="python"):
    """The first such block after a heading."""
    return re.search(rf"{heading}\n.*?```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]
