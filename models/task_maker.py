"""What a puzzle must offer for its tasks to be dealt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from models.base import Answer, Parameters
from puzzles.tasks import Deck


@dataclass(frozen=True, kw_only=True)
class TaskMaker:
    size: type[Parameters]
    """The parameters that choose a deck. Each is None unless it is given."""
    deck: Callable[[Any], Deck[Any]]
    """Takes the whole query, which is a `size` as well."""
    setup: type[Answer]
    """What names one task for a game, a solution and a review alike."""
    show_setup: Callable[[Any, Any], Answer]
    """Takes the start and the goal, as does `prompt`."""
    prompt: Callable[[Any, Any], str]
