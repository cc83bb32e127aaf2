"""Whether a request's cost grows with a game's history, or with the number of games."""

import random
from collections.abc import Callable, Iterator

from benchmarks.common import Figure, compare_times, databases, warm_server
from benchmarks.filling import CARD, OLD_CARD, copy_games, scattered_id
from benchmarks.load import Script, median_times, new_games, request
from stackpar_puzzles.abacostack.notation import card_code
from stackpar_puzzles.abacostack.par_tables import card_at
from stackpar_puzzles.abacostack.rules import DEFAULT_SIZE
from tests.support.server import Server

_REQUESTS = 100
_HISTORY = 100_000
_FEW_GAMES, _MANY_GAMES = 1000, 1_000_000
_HUNDRED_CARDS = [CARD, OLD_CARD, *(card_code(card_at(DEFAULT_SIZE, at)) for at in range(1, 99))]
_FILTERS = {
    **{each: each for each in ("status=quit", "puzzle=abacostack&status=playing", "puzzle=hanoi")},
    "the oldest games' card": f"card={OLD_CARD}",
    "the other games' card": f"card={CARD}",
    "that card and status=quit": f"card={CARD}&status=quit",
    "100 cards": "&".join(f"card={card}" for card in _HUNDRED_CARDS),
}


def _compare(
    what: str, target: float, small: tuple[Server, Script], large: tuple[Server, Script]
) -> Figure:
    before, after = median_times(small, large)
    return Figure(
        what, compare_times(after, before), f"at most {target}×", after <= target * before
    )


def _moves(game_id: str) -> list[bytes]:
    return [request("POST", f"/games/{game_id}/moves", {"move": move}) for move in ("1u", "1d")]


def long_game() -> Iterator[Figure]:
    for name, new_database in databases():
        with warm_server(new_database()) as server, server.client() as client:
            new, old = new_games(server, 2)
            for _ in range(_HISTORY // 1000):
                body = {"moves": ["1u", "1d"] * 500, "max_moves": 1000}
                client.post(f"/games/{old}/sequence", json=body).raise_for_status()
            # The undos take back exactly the moves that were played before them.
            scripts: dict[str, Callable[[str], list[bytes]]] = {
                "a move": lambda game: _moves(game) * (_REQUESTS // 2),
                "an undo": lambda game: [request("POST", f"/games/{game}/undo")] * _REQUESTS,
                "a read": lambda game: [request("GET", f"/games/{game}")] * _REQUESTS,
            }
            for what, script in scripts.items():
                sides = [(server, script(game).copy) for game in (new, old)]
                yield _compare(f"{name}: {what} after {_HISTORY:,} moves", 1.2, *sides)


def _moves_on_random_games(games: int) -> Script:
    chance = random.Random(1)

    def script() -> list[bytes]:
        numbers = chance.sample(range(101, games), _REQUESTS // 2)
        return [move for number in numbers for move in _moves(scattered_id(number))]

    return script


def many_games() -> Iterator[Figure]:
    for name, new_database in databases():
        with (
            warm_server(new_database()) as few,
            warm_server(new_database()) as many,
        ):
            copy_games(few, _FEW_GAMES)
            copy_games(many, _MANY_GAMES)
            yield _compare(
                f"{name}: a move among {_MANY_GAMES:,} games",
                1.5,
                (few, _moves_on_random_games(_FEW_GAMES)),
                (many, _moves_on_random_games(_MANY_GAMES)),
            )
            for what, query in _FILTERS.items():
                pages = [request("GET", f"/games?{query}")] * 20
                yield _compare(
                    f"{name}: a page by {what}", 1.5, (few, pages.copy), (many, pages.copy)
                )
