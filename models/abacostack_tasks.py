"""The schemas of AbacoStack's tasks."""

from typing import Literal

from models.base import Answer, Parameters
from models.cards import Depth, Stacks, size_of
from models.task_maker import TaskMaker
from puzzles.abacostack import instructions
from puzzles.abacostack.deck import CardDeck
from puzzles.abacostack.notation import card_code
from puzzles.abacostack.rules import Board


class CardSize(Parameters):
    stacks: Stacks | None = None
    """In AbacoStack, the number of stacks. By default 3."""
    depth: Depth | None = None
    """In AbacoStack, the beads that a stack holds. By default 3."""


class AbacoStackTaskSetup(Answer):
    """What names a task of AbacoStack."""

    puzzle: Literal["abacostack"]
    """Which puzzle this is."""
    card: str
    """The card to reach."""


def _show_setup(_start: Board, card: Board) -> AbacoStackTaskSetup:
    return AbacoStackTaskSetup(puzzle="abacostack", card=card_code(card))


TASK_MAKER = TaskMaker(
    size=CardSize,
    deck=lambda size: CardDeck(size_of(size.stacks, size.depth)),
    setup=AbacoStackTaskSetup,
    show_setup=_show_setup,
    prompt=instructions.prompt,
)
