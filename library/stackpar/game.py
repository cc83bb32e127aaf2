"""A game in memory, by the rules of the service."""

import secrets
from collections.abc import Iterator
from copy import deepcopy
from typing import Any, NamedTuple, Self

from stackpar.setups import BadSetup, Setup, check
from stackpar.solving import search
from stackpar.values import as_json
from stackpar_models.games import PRESENTERS
from stackpar_models.moves import RejectedMove, show_rejection
from stackpar_puzzles.errors import MalformedMove
from stackpar_puzzles.line import Line
from stackpar_puzzles.puzzle import AnyPuzzle, Solution, Step
from stackpar_puzzles.registry import PUZZLES
from stackpar_puzzles.text import count_of, is_integer, quote, split_sequence
from stackpar_puzzles.turn import play_turn

_SECONDS_FOR_A_HINT = 1
_IS_OVER = "The game is solved. Undo or reset to play on."


class Turn(NamedTuple):
    """What became of the moves that were given to `Game.play`."""

    applied: list[str]
    rejected: RejectedMove | None
    """The first that was refused, with its `index`, `move`, `reason` and `detail`."""
    skipped: list[str]
    """Those after it."""


class Hint(NamedTuple):
    move: str
    moves_left: int
    """To the goal, this one included."""
    optimal: bool
    """Whether it is proven that no fewer will do."""


class Game:
    """A game in memory. It can be copied and pickled, and `str(game)` draws it.

        game = stackpar.Game({"puzzle": "hanoi", "blocks": 3})
        while not game.solved:
            game.play(random.choice(game.legal_moves))

    Without a `card` or a `seed`, AbacoStack deals a card by chance.
    """

    def __init__(self, setup: Setup) -> None:
        puzzle, start, goal, _ = check(setup, fallback_seed=secrets.token_hex()).question
        if start == goal:
            raise BadSetup("The `start` is the goal already, so there is nothing to play.", "start")
        self._name, self._goal = puzzle.name, goal
        self._steps = [Step("", start)]
        self._hinted: Line[Any] | None = None

    @property
    def board(self) -> Any:
        """As JSON has it: Hanoi's pegs, or a dict of AbacoStack's `top_row` and `stacks`."""
        return PRESENTERS[self._name].show_board(self._here)

    @property
    def goal(self) -> Any:
        """The board that wins."""
        return PRESENTERS[self._name].show_board(self._goal)

    @property
    def legal_moves(self) -> list[str]:
        """Such as "0>2" or "1u". There are none once the game is solved."""
        return [] if self.solved else [*map(str, self._puzzle.rules.legal_moves(self._here))]

    @property
    def move_count(self) -> int:
        """The moves that were played, less those that were taken back."""
        return len(self._steps) - 1

    @property
    def solved(self) -> bool:
        """Whether the last turn ended on the goal."""
        return bool(self._here == self._goal)

    def play(self, moves: object, *, first_peg: int = 0) -> Turn:
        """Play one move or any number, and stop at the first that is refused. That raises nothing.

        It takes "0>2", (0, 2), "1u 1l 2u", a list of moves, or a text with a move on each line.
        The answer has the `applied` moves, the `rejected` one, and those `skipped` after it.
        """
        if first_peg not in (0, 1):
            raise ValueError(f"`first_peg`: Must be 0 or 1, and not {first_peg!r}.")
        entries, count = list(self._entries_in(as_json(moves))), self.move_count
        if self.solved and entries:
            first, *skipped = map(quote, entries)
            over = RejectedMove(index=0, move=first, reason="game_over", detail=_IS_OVER)
            return Turn([], over, skipped)
        turn = play_turn(
            self._puzzle,
            self._here,
            self._goal,
            entries,
            max_moves=len(entries),
            move_count=count,
            first_peg=first_peg,
        )
        self._steps += turn.applied
        applied = [step.move for step in turn.applied]
        return Turn(applied, show_rejection(turn), [*map(quote, turn.skipped)])

    def undo(self, count: int = 1) -> list[str]:
        """Take moves back, even a winning one. It gives them in the order of play."""
        if not (is_integer(count := as_json(count)) and count > 0):
            raise ValueError(f"`count`: Must be a whole number above 0, and not {quote(count)}.")
        if count > self.move_count:
            played = count_of(self.move_count, "move")
            raise ValueError(f"`count`: Cannot take back {count}, with {played} played.")
        undone, self._steps[-count:] = self._steps[-count:], []
        return [step.move for step in undone]

    def reset(self) -> None:
        """Go back to the start, with the same goal."""
        del self._steps[1:]

    def hint(self) -> Hint:
        """The best known `move`, with `moves_left` and `optimal`. Following hints always wins."""
        if self.solved:
            raise ValueError(_IS_OVER)
        best = self._solution()
        return Hint(next(best.steps_from(0)).move, best.par.length, best.par.optimal)

    def __str__(self) -> str:
        return self._puzzle.notation.draw_text(self._here, self._goal, self.move_count).rstrip("\n")

    def __repr__(self) -> str:
        return f"<Game of {self._name} after {count_of(self.move_count, 'move')}: {self.board}>"

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _steps=self._steps.copy())
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Boards never change, so it is enough to copy the list of them."""
        twin = memo[id(self)] = object.__new__(type(self))
        memo[id(self._steps)], memo[id(self._hinted)] = self._steps.copy(), self._hinted
        vars(twin).update(deepcopy(vars(self), memo))
        return twin

    @property
    def _puzzle(self) -> AnyPuzzle:
        return PUZZLES[self._name]

    @property
    def _here(self) -> Any:
        return self._steps[-1].board

    def _solution(self) -> Solution[Any]:
        """Two searches that prove nothing may disagree, so hints keep to the first one's line."""
        if self._hinted and (rest := self._hinted.rest_from(self._here)):
            return rest
        found = search(self._puzzle, self._here, self._goal, _SECONDS_FOR_A_HINT)
        self._hinted = found if isinstance(found, Line) else None
        return found

    def _entries_in(self, moves: object) -> Iterator[object]:
        if not isinstance(moves, str | list) or self._is_one_move(moves):
            yield moves
        elif isinstance(moves, list):
            yield from moves
        else:
            for line in moves.splitlines():
                yield from [line] if self._is_one_move(line) else split_sequence(line)

    def _is_one_move(self, entry: object) -> bool:
        try:
            self._puzzle.notation.read_move(entry, self._here, 0)
        except MalformedMove:
            return False
        return True
