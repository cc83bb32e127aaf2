"""What each puzzle asks the player. The sizes on offer come from the service."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum

from stackpar_cli.play.client import Client, Json
from stackpar_cli.play.terminal import Terminal, as_integer


class Command(Enum):
    QUIT = "q"
    RESET = "r"
    UNDO = "u"
    HINT = "h"
    HELP = "?"


_COMMANDS = {word: each for each in Command for word in (each.value, each.name.lower())}
# A small size has few cards of one difficulty, or only one.
_TRIES_FOR_ANOTHER_CARD = 8
_USUAL_PEGS = 3
_BOTH_PEGS = re.compile(r"[0-9]\s*[->]|\b[A-E]-*[>→]", re.IGNORECASE)
# The service would split these at their spaces and commas, were they sent as a sequence's text.
_ONE_MOVE_IN_PARTS = re.compile(
    r"(?:\(|\[(?:[0-9]+, *)?)?[0-9A-E] *(?:[ ,→]|-*>|to) *[0-9A-E][\])]?|move .*", re.IGNORECASE
)
_GAP_BEFORE_DIRECTION = re.compile(r"(?<=[0-9]) +(?=[udlr])", re.IGNORECASE)

Moves = str | list[str]
"""For the service to read: a sequence's text, or its entries."""


class NotOnOffer(Exception):
    """An option has a value that the service does not offer."""


@dataclass(frozen=True)
class Dialogue:
    title: str
    options: tuple[str, ...]
    """The command line's options for a new game."""
    complete_settings: Callable[[Terminal, Json, Json], Json]
    """Takes what the service says of the puzzle and the given options, and asks for the rest."""
    ask_turn: Callable[[Terminal], Command | Moves]
    how_to_move: str
    offer_another: str
    card_like: Callable[[Client, Json], str | None] = lambda _client, _game: None
    """The card to follow a game that was played on a given one. None leaves it to the service."""
    names_each_move: bool = False
    """Where a move can be typed in several ways, this shows how it was read."""


def _number(terminal: Terminal, given: Json, name: str, what: str, choices: Collection[int]) -> int:
    if name not in given:
        return terminal.ask_number(what, choices)
    if given[name] not in choices:
        raise NotOnOffer(f"--{name} must be from {min(choices)} to {max(choices)}.")
    return int(given[name])


def _complete_card(terminal: Terminal, info: Json, given: Json) -> Json:
    if "card" in given:
        return given
    sizes = info["sizes"]
    levels = [band["difficulty"] for band in sizes[0]["difficulty_bands"]]
    if "difficulty" in given and given["difficulty"].lower() not in levels:
        raise NotOnOffer(f"--difficulty must be one of: {', '.join(levels)}.")
    if not {"stacks", "depth"} <= given.keys():
        recommended = [f"{size['stacks']}x{size['depth']}" for size in sizes if size["recommended"]]
        terminal.say(f"Recommended sizes (stacks x depth): {' or '.join(recommended)}.")
    counts = {size["stacks"] for size in sizes}
    stacks = _number(terminal, given, "stacks", "Number of stacks", counts)
    depths = {size["depth"] for size in sizes if size["stacks"] == stacks}
    depth = _number(terminal, given, "depth", "Depth of the stacks", depths)
    return given | {"stacks": stacks, "depth": depth}


def _ask_moves(terminal: Terminal) -> Command | str:
    line = terminal.ask("Enter your move(s) [Q for quit and R to reset]: ")
    return _COMMANDS.get(line.lower(), line)


def _ask_bead_moves(terminal: Terminal) -> Command | str:
    turn = _ask_moves(terminal)
    return _GAP_BEFORE_DIRECTION.sub("", turn) if isinstance(turn, str) else turn


def _card_as_hard(client: Client, game: Json) -> str | None:
    """After a card that was given, the service's next one would be of any difficulty."""
    settings, card = game["settings"], game["card"]
    if settings["seed"] is not None or settings["difficulty"] is not None:
        return None
    query = f"stacks={settings['stacks']}&depth={settings['depth']}&difficulty={card['difficulty']}"
    codes = (client.get(f"/cards/random?{query}")["code"] for _ in range(_TRIES_FOR_ANOTHER_CARD))
    return next((code for code in codes if code != card["code"]), None)


def _complete_tower(terminal: Terminal, info: Json, given: Json) -> Json:
    """The pegs are not asked about."""
    sizes = [size | {"pegs": _USUAL_PEGS} for size in info["sizes"]] + info["more_pegs"]
    on_offer = {size["pegs"] for size in sizes}
    pegs = _number(terminal, {"pegs": _USUAL_PEGS} | given, "pegs", "Number of pegs", on_offer)
    counts = {size["blocks"] for size in sizes if size["pegs"] == pegs}
    return {"pegs": pegs, "blocks": _number(terminal, given, "blocks", "Number of blocks", counts)}


def _ask_pegs(terminal: Terminal) -> Command | Moves:
    pegs = []
    for prompt in ("From which peg? ", "To which peg? "):
        while (peg := as_integer(answer := terminal.ask(prompt))) is None:
            if answer.lower() in _COMMANDS:
                return _COMMANDS[answer.lower()]
            if _ONE_MOVE_IN_PARTS.fullmatch(answer):
                return [answer]
            if _BOTH_PEGS.search(answer):
                return answer
            terminal.warn("Please enter a peg's number, a move such as 0>2, or ? for help.")
        pegs.append(str(peg))
    return ">".join(pegs)


DIALOGUES = {
    "abacostack": Dialogue(
        title="AbacoStack",
        options=("card", "seed", "difficulty", "stacks", "depth"),
        complete_settings=_complete_card,
        ask_turn=_ask_bead_moves,
        how_to_move="Type a position and u, d, l or r, such as 1u.",
        offer_another="Would you like another card?",
        card_like=_card_as_hard,
    ),
    "hanoi": Dialogue(
        title="Hanoi",
        options=("blocks", "pegs"),
        complete_settings=_complete_tower,
        ask_turn=_ask_pegs,
        how_to_move="Type one peg at a time, or whole moves such as 0>2.",
        offer_another="Would you like another game?",
        names_each_move=True,
    ),
}


def dialogue_for(puzzle: str) -> Dialogue:
    """A puzzle needs one of its own only to ask for settings, or for a move in parts."""
    return DIALOGUES.get(puzzle) or Dialogue(
        title=puzzle,
        options=(),
        complete_settings=lambda _terminal, _info, given: given,
        ask_turn=_ask_moves,
        how_to_move="Type one or more moves.",
        offer_another="Would you like another game?",
    )
