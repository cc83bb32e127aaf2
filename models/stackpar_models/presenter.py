"""All that the API needs of a puzzle beside the `Puzzle` itself."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from stackpar_models.base import Answer, Body, Parameters
from stackpar_models.common import (
    MAX_MOVES_READ,
    MAX_SEQUENCE_ENTRIES,
    MAX_UNDO,
    BaseGame,
    show_par,
)
from stackpar_models.options import BaseScoreSetup, ListedMoves, SolutionOptions
from stackpar_models.records import GameRecord, Setup
from stackpar_puzzles.registry import PUZZLES
from stackpar_puzzles.tasks import Deck
from stackpar_puzzles.turn import MAX_ATTEMPT_MOVES


class Limits(Answer):
    """A puzzle's limits."""

    default_max_moves: int
    """The entries of a sequence that are read when it has no `max_moves`."""
    max_moves: int = MAX_MOVES_READ
    """The highest `max_moves`."""
    sequence_entries: int = MAX_SEQUENCE_ENTRIES
    """The entries that a sequence may hold, read or not."""
    attempt_moves: int = MAX_ATTEMPT_MOVES
    """The moves that one attempt may hold."""
    undo_count: int = MAX_UNDO
    """The moves that one undo may take back."""


class BasePuzzleInfo(Answer):
    name: str
    title: str
    """The puzzle's name for people."""
    rules: list[str]
    """The rules in brief."""
    notation: str
    """How a move is written."""
    reasons: list[str]
    """The reasons for which the rules refuse a move."""
    limits: Limits
    """How much one request may ask."""


@dataclass(frozen=True, kw_only=True)
class TaskMaker:
    """What a puzzle must offer for its tasks to be dealt."""

    size: type[Parameters]
    """The parameters that choose a deck. Each is None unless it is given."""
    deck: Callable[[Any], Deck[Any]]
    """Takes the whole query, which is a `size` as well."""
    setup: Any
    """A `TypedDict` that names one task for a game, a solution and a review alike."""
    show_setup: Callable[[Any, Any], Mapping[str, Any]]
    """Takes the start and the goal, as does `prompt`."""
    prompt: Callable[[Any, Any], str]


class BaseNewGame(Body):
    puzzle: str

    @abstractmethod
    def setup(self, fallback_seed: str) -> Setup:
        """The game that was asked for. The seed is random, for use where the request has none."""

    @property
    def choices(self) -> int:
        """How many different games other fallback seeds can give."""
        return 1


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
    score_setup: type[BaseScoreSetup]
    describe: Callable[[], BasePuzzleInfo]
    show_board: Callable[[Any], Any]
    show_setup: Callable[[str, str, str], dict[str, Any]]
    """The fields of a game that never change, from its stored settings, start and goal."""
    next_setup: Callable[[GameRecord, str], Setup] = same_again
    """The game that follows one, given a fallback seed as for `BaseNewGame.setup`."""
    tasks: TaskMaker | None = None
    """Without it, `/tasks` does not offer the puzzle."""

    def show_game(self, game: GameRecord) -> BaseGame:
        rules, board = PUZZLES[game.puzzle].rules, game.notation.decode(game.board)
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
