"""Shared games."""

from models.base import Answer
from models.games import Game


class Share(Answer):
    """The way for others to watch a game."""

    key: str
    """Whoever has it can read the game under `/shared/{key}`, and do nothing else."""
    url: str
    """The page that shows the game."""


class SharedGame(Answer):
    """A game as a spectator sees it."""

    player: str
    """The name of its player."""
    game: Game
    """Its `challenge` is shown only for a daily one, since an id gives a challenge's results.

    Of a guest's game, only those who may list it get the true `id`.
    """
