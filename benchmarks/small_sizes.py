"""Hard searches on the small sizes, and what is gained by keeping them."""

import random
from collections.abc import Iterator
from typing import Any, NamedTuple

import httpx

from benchmarks.common import Figure, compare_times, sqlite_server, timed_post
from stackpar_models.cards import show_board
from stackpar_puzzles.abacostack.notation import card_code, read_move
from stackpar_puzzles.abacostack.par_tables import card_at
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import Size, start_board
from stackpar_puzzles.abacostack.solver.deepening.card_memory import MAX_CARDS
from tests.support.truth import card_of, position_of, read_table

_LEAST_EXACT = {5: (7, 0.8), 30: (10, 1.0)}
"""By the seconds allowed: the games, and the share of all steps."""


class _Reviews(NamedTuple):
    exact: int
    proven: float
    """The share of all steps."""
    false: int
    seconds: list[float]

    def __str__(self) -> str:
        times = f"{sum(self.seconds):.2f} s in all, the slowest {max(self.seconds):.2f} s"
        return f"{self.exact} exact, {self.proven:.0%} of steps proven, {self.false} false; {times}"


def _review(client: httpx.Client, card: str, moves: object, seconds: int = 5) -> tuple[Any, float]:
    return timed_post(
        client, "/reviews", puzzle="abacostack", card=card, moves=moves, seconds=seconds
    )


def _forget(client: httpx.Client) -> None:
    """Other cards take the place of all that the solver keeps. From the start, none would."""
    board = ABACOSTACK.rules.play(start_board(Size(3, 2)), read_move("1u"))
    start = show_board(board)
    for rank in range(1, MAX_CARDS + 1):
        card = card_code(card_at(Size(3, 2), rank))
        timed_post(client, "/solutions", puzzle="abacostack", card=card, start=start)


def _review_all(client: httpx.Client, seconds: int) -> _Reviews:
    exact, times, claims = 0, [], list[tuple[Any, int]]()
    for game in read_table("lost"):
        _forget(client)
        review, took = _review(client, game["card"], game["moves"], seconds)
        exact += review["exact"]
        times.append(took)
        claims += zip(review["steps"], map(int, game["distances"].split()[1:]), strict=True)
    false = sum(
        step["moves_left"] != distance if step["optimal"] else step["moves_left"] < distance
        for step, distance in claims
    )
    return _Reviews(exact, sum(step["optimal"] for step, _ in claims) / len(claims), false, times)


def lost_games() -> Iterator[Figure]:
    with sqlite_server(solver_processes=1) as server, server.client() as client:
        for seconds, (games, share) in _LEAST_EXACT.items():
            now = _review_all(client, seconds)
            yield Figure(
                f"ten lost games in {seconds} s",
                str(now),
                f"{games} exact, {share:.0%} proven, none false",
                now.exact >= games and now.proven >= share and not now.false,
            )


def _another_lost_game(card: str) -> list[str]:
    """150 random moves, none of which takes back the one before."""
    boards, chance, moves = [start_board(card_of(card).size)], random.Random(card), []
    for _ in range(150):
        after = {
            move: ABACOSTACK.rules.play(boards[-1], move)
            for move in ABACOSTACK.rules.legal_moves(boards[-1])
        }
        onward = [move for move, board in after.items() if board not in boards[-2:]]
        moves.append(chance.choice(onward or list(after)))
        boards.append(after[moves[-1]])
    return list(map(str, moves))


def _hint_after(client: httpx.Client, card: str, moves: list[str]) -> tuple[Any, float]:
    game, _ = timed_post(client, "/games", puzzle="abacostack", card=card)
    timed_post(client, f"/games/{game['id']}/sequence", moves=moves, max_moves=len(moves))
    hint, seconds = timed_post(client, f"/games/{game['id']}/hint", options=True)
    return hint["options"], seconds


def second_games() -> Iterator[Figure]:
    """The same requests, once with nothing kept and once after a review of another game."""
    rounds, agree = [], True
    with sqlite_server(solver_processes=1) as server, server.client() as client:
        for first in read_table("lost"):
            card, moves = first["card"], _another_lost_game(first["card"])
            _forget(client)
            cold_review = _review(client, card, moves)
            _forget(client)
            cold_hint = _hint_after(client, card, moves)
            _forget(client)
            _review(client, card, first["moves"])
            review, hint = _review(client, card, moves), _hint_after(client, card, moves)
            agree &= (review[0], hint[0]) == (cold_review[0], cold_hint[0])
            rounds.append([seconds for _, seconds in (review, cold_review, hint, cold_hint)])
    means = [sum(times) / len(times) for times in zip(*rounds, strict=True)]
    for what, (kept, cold) in (
        ("a second game's review", means[:2]),
        ("a hint with options after it", means[2:]),
    ):
        yield Figure(
            f"{what}, against the same with nothing kept",
            compare_times(kept, cold),
            "faster, with the same answer",
            kept < cold and agree,
        )


def _solve_alone(client: httpx.Client, row: dict[str, str]) -> float:
    _forget(client)
    start = show_board(position_of(row))
    answer, seconds = timed_post(
        client, "/solutions", puzzle="abacostack", card=row["card"], start=start
    )
    if (answer["length"], answer["optimal"]) != (int(row["distance"]), True):
        raise RuntimeError(f"{row} was not solved exactly.")
    return seconds


def hard_positions() -> Iterator[Figure]:
    rows = [row for row in read_table("positions") if row["size"] in ("3x4", "4x3", "5x2")]
    with sqlite_server(solver_processes=1) as server, server.client() as client:
        times = [_solve_alone(client, row) for row in rows]
    measured = f"{sum(times):.1f} s in all, the slowest {max(times):.2f} s"
    yield Figure(f"the {len(rows)} positions of 3x4, 4x3 and 5x2", measured)
