"""All that the API needs of a puzzle beside its rules, which are in `puzzles.puzzle.Puzzle`."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from models.base import Answer, Body
from models.catalogue import BasePuzzleInfo
from models.common import BaseGame, show_par
from models.options import ListedMoves, SolutionOptions
from models.records import GameRecord, Setup
from models.task_maker import TaskMaker
from puzzles.turn import MAX_ATTEMPT_MOVES


class BaseNewGame(Body):
    puzzle: str

    @abstractmethod
    def setup(self, fallback_seed: str) -> Setup:
        """The game that was asked for. The seed is random, for use where the request has none."""

    @property
    def choices(self) -> int:
        """How many different games other fallback seeds can give."""
        return 1


class StartAndGoal(Body):
    puzzle: str

    @abstractmethod
    def ends(self) -> tuple[Any, Any]:
        """The start and the goal that the request names, as the puzzle's boards."""


def same_again(game: GameRecord, _fallback_seed: str) -> Setup:
    return Setup(game.puzzle, game.settings, game.start, game.goal)


@dataclass(frozen=True, kw_only=True)
class Presenter:
    """One puzzle's schemas, and how its boards fill them.

    Each request and the game narrow `puzzle` to a `Literal` of the name, as `info` does `name`.
    """

    name: str
    settings: type[Answer]
    """What a game was asked to be. It is stored as JSON."""
    board: Any
    """The type of a board in an answer."""
    game: type[BaseGame]
    """Adds `settings`, `board`, `start` and `goal`."""
    info: type[BasePuzzleInfo]
    """Adds `sizes`."""
    new_game: type[BaseNewGame]
    solution_request: type[SolutionOptions]
    """Is a `StartAndGoal` as well."""
    review_request: type[ListedMoves]
    """Is a `StartAndGoal` as well."""
    describe: Callable[[], BasePuzzleInfo]
    show_board: Callable[[Any], Any]
    show_setup: Callable[[str, str, str], dict[str, Any]]
    """The fields of a game that never change, from its stored settings, start and goal."""
    next_setup: Callable[[GameRecord, str], Setup] = same_again
    """The game that follows one, given a fallback seed as for `BaseNewGame.setup`."""
    tasks: TaskMaker | None = None
    """Without it, `/tasks` does not offer the puzzle."""

    def show_game(self, game: GameRecord) -> BaseGame:
        rules = game.rules
        board = rules.decode(game.board)
        can_move = game.status == "playing" and game.move_count < MAX_ATTEMPT_MOVES
        fields = {
            **game._asdict(),
            **self.show_setup(game.settings, game.start, game.goal),
            "board": self.show_board(board),
            "legal_moves": [str(move) for move in rules.legal_moves(board)] if can_move else [],
            "par": show_par(game.par),
            "challenge": game.challenge and {"id": game.challenge, "item": game.item},
        }
        return self.game.model_validate(fields)
