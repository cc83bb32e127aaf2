"""What each puzzle asks the player. The sizes on offer come from the service."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from cli.play.client import Json
from cli.play.terminal import Terminal, as_integer


class Command(Enum):
    QUIT = "q"
    RESET = "r"
    UNDO = "u"
    HINT = "h"


_COMMANDS = {word: each for each in Command for word in (each.value, each.name.lower())}


@dataclass(frozen=True)
class Dialogue:
    ask_size: Callable[[Terminal, list[Json]], Json]
    ask_turn: Callable[[Terminal], Command | str]
    """A command, or moves for the service to read."""
    offer_another: str


def _ask_stacks_and_depth(terminal: Terminal, sizes: list[Json]) -> Json:
    recommended = [f"{size['stacks']}x{size['depth']}" for size in sizes if size["recommended"]]
    terminal.say(f"Recommended sizes (stacks x depth): {' or '.join(recommended)}.")
    stacks = terminal.ask_number("Number of stacks", {size["stacks"] for size in sizes})
    depths = {size["depth"] for size in sizes if size["stacks"] == stacks}
    return {"stacks": stacks, "depth": terminal.ask_number("Depth of the stacks", depths)}


def _ask_moves(terminal: Terminal) -> Command | str:
    line = terminal.ask("Enter your move(s) [Q for quit and R to reset]: ")
    return _COMMANDS.get(line.lower(), line)


def _ask_blocks(terminal: Terminal, sizes: list[Json]) -> Json:
    return {"blocks": terminal.ask_number("Number of blocks", {size["blocks"] for size in sizes})}


def _ask_pegs(terminal: Terminal) -> Command | str:
    pegs = []
    for prompt in ("From which peg? ", "To which peg? "):
        while (peg := as_integer(answer := terminal.ask(prompt))) is None:
            if answer.lower() in _COMMANDS:
                return _COMMANDS[answer.lower()]
            terminal.warn("Please enter a peg's number as an integer, or Q, R, U or H.")
        pegs.append(str(peg))
    return ">".join(pegs)


DIALOGUES = {
    "abacostack": Dialogue(_ask_stacks_and_depth, _ask_moves, "Would you like another card?"),
    "hanoi": Dialogue(_ask_blocks, _ask_pegs, "Would you like another game?"),
}
