"""How quickly answers are scored: by the library beside reasoning-gym, and by the server."""

import random
import subprocess
import sys
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any

import psutil

import stackpar
from benchmarks.common import Figure, sqlite_server

_RIVAL = "reasoning-gym==0.1.25"
_RIVALS_FOLDER = Path(sys.prefix, _RIVAL)
_REPLIES, _RUNS = 2000, 5
_PROSE = "I will move the smaller disks aside first, and then the largest."

Row = tuple[dict[str, Any], str]


def _timed(work: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    began = time.perf_counter()
    return work(*arguments), time.perf_counter() - began


def _score_all(rows: Iterable[Row]) -> list[float]:
    return [stackpar.score(*row) for row in rows]


def _race(seed: int) -> tuple[float, float]:
    """A quarter of the replies go wrong."""
    sys.path.append(str(_RIVALS_FOLDER))
    with warnings.catch_warnings(action="ignore"):
        gym, extract = import_module("reasoning_gym"), import_module("reasoning_gym.utils")
    sizes = {"min_disks": 3, "max_disks": 7, "min_pegs": 3, "max_pegs": 3}
    dataset = gym.create_dataset("tower_of_hanoi", size=_REPLIES, seed=seed, **sizes)
    entries, rows, chance = list(dataset), [], random.Random(seed)
    for entry in entries:
        task, lines = entry["metadata"], entry["answer"].splitlines()
        if chance.random() < 0.25:
            del lines[chance.randrange(len(lines))]
        tower = list(range(1, task["num_disks"] + 1))
        start = [tower if peg == task["start_peg"] else [] for peg in (1, 2, 3)]
        setup = {"puzzle": "hanoi", "start": start, "target_peg": task["target_peg"] - 1}
        rows.append((setup, "\n".join([_PROSE, "<answer>", *lines, "</answer>"])))
    theirs, their_seconds = _timed(
        lambda: [
            dataset.score_answer(extract.extract_answer(reply), entry)
            for entry, (_, reply) in zip(entries, rows, strict=True)
        ]
    )
    ours, our_seconds = _timed(_score_all, rows)
    assert ours == [float(score == 1) for score in theirs]  # It gives 0.05 for stopping short.
    return our_seconds, their_seconds


def against_reasoning_gym() -> Iterator[Figure]:
    if not _RIVALS_FOLDER.exists():
        install = ["pip", "install", "--quiet", "--target", str(_RIVALS_FOLDER), _RIVAL]
        subprocess.run([sys.executable, "-m", *install], check=True)
    with _in_new_processes() as pool:
        ours, theirs = map(median, zip(*pool.map(_race, range(_RUNS)), strict=True))
    yield Figure(
        f"{_REPLIES:,} Hanoi replies of 3 to 7 blocks, against {_RIVAL}",
        f"{ours:.2f} s against {theirs:.2f} s: {ours / theirs:.2f}×",
        "at most 1×",
        ours <= theirs,
    )


def _solved(puzzle: str, count: int, **size: int) -> list[Row]:
    """Different tasks, each with a shortest answer in the form that its prompt asks for."""
    setups = (task.setup for task in stackpar.tasks(puzzle, count=count, seed="speed", **size))
    return [(e, f"{_PROSE}\n<answer>{' '.join(stackpar.solve(e).moves)}</answer>") for e in setups]


def _in_new_processes() -> ProcessPoolExecutor:
    """So that nothing is remembered from one measurement to the next."""
    return ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)


def _cost_of(rows: list[Row], count: int) -> tuple[float, int]:
    """The seconds and the memory for so many replies, each with a line that no other has."""
    numbered = enumerate(islice(cycle(rows), count))
    _, seconds = _timed(sum, (stackpar.score(s, f"Try {n}. {reply}") for n, (s, reply) in numbered))
    return seconds, psutil.Process().memory_info().rss


def _seconds_to_run(code: str) -> float:
    command = [sys.executable, "-c", code]
    return median(_timed(lambda: subprocess.run(command, check=True))[1] for _ in range(_RUNS))


def in_the_library() -> Iterator[Figure]:
    towers = _solved("hanoi", _REPLIES, blocks=7)
    for name, rows in {
        "Hanoi, 7 blocks": towers,
        "AbacoStack 3×3": _solved("abacostack", 1000),
        "AbacoStack 4×3": _solved("abacostack", 1000, stacks=4),
    }.items():
        scores, seconds = _timed(_score_all, rows)
        assert set(scores) == {1}
        yield Figure(f"scores a second, of different tasks: {name}", f"{len(rows) / seconds:,.0f}")

    with _in_new_processes() as pool:
        (few, small), (many, large) = pool.map(partial(_cost_of, towers), (2000, 20_000))
    yield Figure("ten times the replies: time", f"{many / few:.1f}×", "11×", many <= 11 * few)
    measured = f"{large / 2**20:.0f} MB against {small / 2**20:.0f}: {large / small:.2f}×"
    yield Figure("ten times the replies: memory", measured, "1.05×", large <= 1.05 * small)

    importing = _seconds_to_run("import stackpar") - _seconds_to_run("")
    yield Figure("`import stackpar`", f"{importing:.2f} s")

    game, chance, steps = stackpar.Game({"puzzle": "hanoi", "blocks": 20}), random.Random(1), 50_000
    _, seconds = _timed(lambda: [game.play(chance.choice(game.legal_moves)) for _ in range(steps)])
    yield Figure(
        "steps a second of a `Game`: `legal_moves`, then `play`", f"{steps / seconds:,.0f}"
    )


def over_http() -> Iterator[Figure]:
    sets = {"Hanoi": _solved("hanoi", 1000, blocks=7), "3×3": _solved("abacostack", 1000)}
    with sqlite_server() as server, server.client() as client:
        for name, rows in sets.items():
            body = {"rows": [{"setup": setup, "moves": reply} for setup, reply in rows]}
            began = time.perf_counter()
            items = client.post("/scores", json=body).raise_for_status().json()["items"]
            scored = time.perf_counter()
            reviews = [client.post("/reviews", json=s | {"moves": r}).json() for s, r in rows]
            together, singly = scored - began, time.perf_counter() - scored
            assert [each["score"] for each in items] == [each["score"] for each in reviews]
            yield Figure(
                f"1,000 answers to {name} by `POST /scores`, against single reviews",
                f"{together:.2f} s against {singly:.1f} s: {together / singly:.3f}×",
            )
