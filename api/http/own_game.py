"""A released import path. New code imports these from `api.games.dependencies`."""

from api.games.dependencies import GameToRead, GameToWrite

__all__ = ["GameToRead", "GameToWrite"]
