"""Dealing a challenge's items, so that none comes twice that need not."""

import secrets

from models.games import NewGame
from models.problems import Refusal, invalid_request
from models.records import Ends, Setup
from puzzles.errors import PuzzleError


def deal_items(puzzles: list[NewGame]) -> list[Setup]:
    """The fewer choices an item has, the sooner it is dealt, so that no other takes them."""
    setups: dict[int, Setup] = {}
    for index, new_game in sorted(enumerate(puzzles), key=lambda item: item[1].choices):
        setups[index] = _deal_another(index, new_game, {each.ends for each in setups.values()})
    return [setups[index] for index in range(len(puzzles))]


def _deal_another(index: int, new_game: NewGame, taken: set[Ends]) -> Setup:
    """One that is not taken, unless all its choices are."""
    seen: set[Ends] = set()
    while True:
        setup = _deal_item(index, new_game)
        seen.add(setup.ends)
        if setup.ends not in taken or len(seen) == new_game.choices:
            return setup


def _deal_item(index: int, new_game: NewGame) -> Setup:
    """A refusal says which of the puzzles it is about."""
    try:
        return new_game.setup(secrets.token_hex())
    except PuzzleError as error:
        raise Refusal(error.code, f"Item {index + 1}: {error}") from error
    except Refusal as refusal:
        faults = (
            each.model_copy(update={"pointer": f"/puzzles/{index}{each.pointer}"})
            for each in refusal.errors or ()
        )
        raise invalid_request(*faults) from refusal
