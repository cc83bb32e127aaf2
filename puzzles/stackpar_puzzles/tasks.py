"""Dealing a set of different puzzles, easiest first.

A seed must give the same set on every platform and in every release, so all chance comes from
SHA-256, and nothing here or in a deck may change the numbers that are drawn or how they are used.
"""

import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Generic, NamedTuple, Protocol

from stackpar_puzzles.errors import PuzzleError
from stackpar_puzzles.puzzle import BoardT, never
from stackpar_puzzles.review.playing import MAX_MOVES

DEFAULT_COUNT, MAX_COUNT = 10, 1000


class TooFewTasks(PuzzleError):
    """More tasks than there are."""

    code, field = "invalid_request", "count"


class NoSuchPars(PuzzleError):
    """A range of pars in which no task lies."""

    code, field = "invalid_request", "min_par"


class NoParsSoLow(NoSuchPars):
    """The same, where the highest par is at fault."""

    field = "max_par"


class Deck(Protocol[BoardT]):
    """Every puzzle of one size, in a fixed order. It is a plain value, which can be pickled."""

    @property
    def name(self) -> str:
        """It goes into every draw."""

    @property
    def table_seconds(self) -> float:
        """As for a solver's `Method`."""

    def counts(self, stop: Callable[[], bool], /) -> Mapping[int, int]:
        """How many puzzles have each par, lowest first. Where pars are not known, all have 0.

        No par is above `MAX_MOVES`, since no review could judge such a task.
        """

    def ends_at(self, par: int, indexes: list[int]) -> list[tuple[BoardT, BoardT]]:
        """The starts and goals at these places among the puzzles of one par."""


@dataclass(frozen=True)
class Order:
    """What to deal. None leaves a part open."""

    seed: str
    count: int | None = None
    min_par: int | None = None
    max_par: int | None = None


def random_seed() -> str:
    return secrets.token_hex(4)


class Dealt(NamedTuple, Generic[BoardT]):
    start: BoardT
    goal: BoardT
    par: int | None


def deal_tasks(
    deck: Deck[BoardT], order: Order, stop: Callable[[], bool] = never
) -> list[Dealt[BoardT]]:
    """Raises `NoSuchPars` or `TooFewTasks`."""
    counts = _in_range(deck.counts(stop), order)
    total = sum(counts.values())
    if order.count and order.count > total:
        there_are = "is only 1 such task" if total == 1 else f"are only {total} such tasks"
        raise TooFewTasks(f"There {there_are}. Ask for no more, or for other pars or another size.")
    tasks = []
    for par, share in _spread(order.count or min(DEFAULT_COUNT, total), counts).items():
        indexes = list(_sample(counts[par], share, f"{deck.name}:{par}:{order.seed}"))
        tasks += [Dealt(*ends, par or None) for ends in deck.ends_at(par, indexes)]
    return tasks


def _in_range(counts: Mapping[int, int], order: Order) -> dict[int, int]:
    pars = list(counts)
    if pars == [0] and (order.min_par, order.max_par) != (None, None):
        error = NoParsSoLow if order.min_par is None else NoSuchPars
        raise error("The pars of this size take a search, so they cannot choose its tasks.")
    lowest = pars[0] if order.min_par is None else order.min_par
    highest = pars[-1] if order.max_par is None else order.max_par
    if chosen := {par: counts[par] for par in pars if lowest <= par <= highest}:
        return chosen
    if highest < pars[0]:
        raise NoParsSoLow(f"No task of this size has a par below {pars[0]}.")
    if lowest > MAX_MOVES == pars[-1]:
        raise NoSuchPars(f"No task has a par above {MAX_MOVES:,}, since no review takes more.")
    if lowest > pars[-1]:
        raise NoSuchPars(f"No task of this size has a par above {pars[-1]:,}.")
    below = max(par for par in pars if par < lowest)
    above = min(par for par in pars if par > highest)
    raise NoSuchPars(f"No task of this size has such a par. The nearest are {below} and {above}.")


def _spread(count: int, counts: Mapping[int, int]) -> dict[int, int]:
    """How many to take of each par: one of each in rounds, and the last round evenly spaced."""
    shares, pars = dict[int, int](), list(counts)
    while count:
        if count < len(pars):
            last, gaps = len(pars) - 1, count - 1
            places = [last * at // gaps for at in range(count)] if gaps else [last // 2]
            pars = [pars[place] for place in places]
        shares |= {par: shares.get(par, 0) + 1 for par in pars}
        count -= len(pars)
        pars = [par for par in pars if shares[par] < counts[par]]
    return shares


def _sample(size: int, count: int, seed: str) -> Iterator[int]:
    """The start of a shuffle of `range(size)`, which remembers only the places that it changed."""
    moved: dict[int, int] = {}
    for place in range(count):
        draw = int.from_bytes(sha256(f"tasks:{place}:{seed}".encode()).digest())
        picked = place + draw % (size - place)
        yield moved.get(picked, picked)
        moved[picked] = moved.get(place, place)


def prompt_of(title: str, rules: Iterable[str], notation: str, *task: str) -> str:
    """A task's prompt must be enough by itself, and never gives the par away."""
    return "\n\n".join(
        [
            f"Solve this puzzle of {title}.",
            "\n".join(["The rules:", *(f"- {rule}" for rule in rules)]),
            f"How a move is written: {notation}",
            *task,
            "End your reply with all your moves, in order and with spaces between them, "
            "inside <answer> and </answer>. Put nothing else inside those tags.",
        ]
    )
