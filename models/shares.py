"""Shared games."""

from models.base import Answer
from models.daily import is_daily
from models.games import Game, show_game
from models.records import GameRecord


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
    """Its `challenge` is shown only for a daily one, since an id gives a challenge's results."""


def show_shared(game: GameRecord, player: str) -> SharedGame:
    if game.challenge and not is_daily(game.challenge):
        game = game._replace(challenge=None)
    return SharedGame(player=player, game=show_game(game))
