"""What a user can say about how a text is to be read."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from puzzles.errors import BadPegNames, BadTemplate
from puzzles.listings.template import Template
from puzzles.puzzle import AnyPuzzle, no_advice


@dataclass(frozen=True)
class Reading:
    """The fields of the same names in `POST /reviews`."""

    first_peg: int = 0
    after: str | None = None
    answer: Literal["all", "last"] = "all"
    template: Template | None = None
    peg_names: tuple[str, ...] | None = None
    other_lines: Literal["reject", "skip"] = "reject"

    def applied_to(self, puzzle: AnyPuzzle) -> AnyPuzzle:
        """The puzzle, with a `read_move` that knows the pegs as the text does.

        Raises a `PuzzleError` for an option that the puzzle has no use for.
        """
        read_by_name = puzzle.read_move_by_name
        if read_by_name is None and self.template and self.template.names_pegs:
            raise BadTemplate(f"In {puzzle.name}, a move names no pegs. Use {{moves}} for it.")
        if self.peg_names is None:
            return puzzle.numbered_from(self.first_peg)
        if read_by_name is None:
            raise BadPegNames(f"In {puzzle.name}, there are no pegs to name. Leave this out.")
        read_move = partial(read_by_name, self.peg_names)
        return replace(puzzle, read_move=read_move, numbering_advice=no_advice)


AS_IT_STANDS = Reading()
