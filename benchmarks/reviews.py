"""How reviews bear long lists and hard games."""

import json
import random
import sys
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import Any

import httpx
import psutil

from benchmarks.common import Figure, databases, peak_growth, sqlite_server, timed_post, warm_server
from benchmarks.load import bystander
from stackpar_models.reviews import MAX_REVIEW_BYTES
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import start_board
from stackpar_puzzles.hanoi.rules import create_board
from stackpar_puzzles.hanoi.solver import moves_to
from stackpar_puzzles.review.playing import MAX_MOVES
from tests.support.server import Server
from tests.support.truth import card_of, read_table

_Json = dict[str, Any]


def _post(client: httpx.Client, path: str, **body: object) -> tuple[_Json, float]:
    return timed_post(client, path, **{"puzzle": "abacostack", **body})


def _false_claims(client: httpx.Client, card: str, review: _Json, every: int) -> int:
    """Of every so many steps that claim a proof, those that a search of their own refutes."""
    start = _post(client, "/reviews", card=card, moves=[], seconds=0.1)[0]["board"]
    first = {"board": start, "moves_left": review["par"]["length"]}
    proven = [pair for pair in pairwise([first, *review["steps"]]) if pair[1]["optimal"]]
    false = 0
    for before, step in proven[::every]:
        claims = [(step["board"], step["moves_left"])]
        if better := step["better"]:
            after, _ = _post(client, "/reviews", card=card, start=before["board"], moves=[better])
            claims.append((after["board"], before["moves_left"] - 1))
        for board, distance in claims:
            found, _ = _post(client, "/solutions", card=card, start=board)
            false += not found["lower_bound"] <= distance <= found["length"]
    return false


def _listing(blocks: int) -> _Json:
    """A solution with a mistake near its end, so that every step must be looked at."""
    moves = list(moves_to(create_board(blocks), create_board(blocks, 2)))
    moves[-1] = moves[-1]._replace(target=3 - moves[-1].source - moves[-1].target)
    lines = (
        f"Move disk from rod {'ABC'[each.source]} to rod {'ABC'[each.target]}" for each in moves
    )
    return {"puzzle": "hanoi", "blocks": blocks, "moves": "\n".join(lines)}


def _peak_growth(server: Server, body: _Json) -> int:
    """How far the peak memory of the server's processes rises, in KiB, by Linux's own count."""
    with server.client() as client:
        _post(client, "/reviews", **_listing(8))
        kilobytes = peak_growth([psutil.Process(server.process.pid), *server.solvers()])
        _post(client, "/reviews", **body)
    return kilobytes()


def long_listings() -> Iterator[Figure]:
    short, long = _listing(12), _listing(16)
    for name, new_database in databases():
        with warm_server(new_database()) as server, server.client() as client:
            if sys.platform == "linux":
                small = _peak_growth(server, short)
                with warm_server(new_database()) as fresh:
                    large = _peak_growth(fresh, long)
                measured = f"{large / 1024:.1f} MB against {small / 1024:.1f}: {large / small:.1f}×"
                what = f"{name}: memory for a listing of 65,535 moves, against 4,095"
                yield Figure(what, measured, "at most 20×", large <= 20 * small)
            with bystander(server) as other:
                rounds = [
                    [_post(client, "/reviews", **each)[1] for each in (short, long)]
                    for _ in range(5)
                ]
            quick, slow = map(median, zip(*rounds, strict=True))
            measured = f"{slow:.2f} s against {quick:.2f} s: {slow / quick:.1f}×"
            yield Figure(f"{name}: the time for them", measured, "at most 20×", slow <= 20 * quick)
            wait = max(other.latencies)
            what = f"{name}: another's slowest move meanwhile"
            yield Figure(what, f"{wait:.2f} s", "0.25 s", wait <= 0.25 and not other.errors)
            yield _refusals(name, client)


def _refusals(name: str, client: httpx.Client) -> Figure:
    too_much = ["0>1"] * (MAX_MOVES + 1), "0>1\n" * (MAX_MOVES + 1), " " * MAX_REVIEW_BYTES
    bodies = (json.dumps({"puzzle": "hanoi", "moves": moves}) for moves in too_much)
    answers = [client.post("/reviews", content=body) for body in bodies]
    return Figure(
        f"{name}: refusing 100,001 moves as a list, as text, and over 4 MiB",
        ", ".join(
            f"{each.status_code} in {each.elapsed.total_seconds():.2f} s" for each in answers
        ),
        "422, 422, 413; within 1 s",
        [each.status_code for each in answers] == [422, 422, 413]
        and all(each.elapsed.total_seconds() < 1 for each in answers),
    )


def _random_moves(card: str, count: int) -> list[str]:
    board, chance, moves = start_board(card_of(card).size), random.Random(1), []
    for _ in range(count):
        moves.append(chance.choice(ABACOSTACK.rules.legal_moves(board)))
        board = ABACOSTACK.rules.play(board, moves[-1])
    return list(map(str, moves))


def _won_in_150(client: httpx.Client, card: str) -> list[str]:
    """Random moves, the way on from there, and moves taken back to make up the number."""
    moves = _random_moves(card, 20)
    board = _post(client, "/reviews", card=card, moves=moves, seconds=0.1)[0]["board"]
    moves += _post(client, "/solutions", card=card, start=board, seconds=0.1)[0]["moves"]
    back = {"u": "d", "d": "u"}
    vertical = [at for at, move in enumerate(moves) if move[1] in back]
    for at in sorted(random.Random(1).sample(vertical, (150 - len(moves)) // 2), reverse=True):
        moves[at:at] = moves[at], moves[at][0] + back[moves[at][1]]
    return moves


def beyond_proof() -> Iterator[Figure]:
    large = next(row["card"] for row in read_table("large") if row["size"] == "5x4")
    small = next(row["card"] for row in read_table("games") if row["size"] == "4x3")
    with sqlite_server() as server, server.client() as client:
        cases = {
            "a 5x4 game": (large, _won_in_150(client, large)),
            "random moves on 4x3": (small, _random_moves(small, 10_000)),
        }
        for what, (card, moves) in cases.items():
            for seconds in (1, 5):
                review, took = _post(
                    client, "/reviews", card=card, moves=moves, seconds=seconds, boards=True
                )
                proven = sum(step["optimal"] for step in review["steps"])
                false = _false_claims(client, card, review, every=max(1, proven // 20))
                yield Figure(
                    f"{what}, {len(moves):,} moves, in {seconds} s",
                    f"{took:.2f} s; {proven} of {len(review['steps'])} steps proven, {false} false",
                    f"{1.2 * seconds:g} s; none false",
                    took <= 1.2 * seconds and not false,
                )
