"""How `stackpar review` bears a benchmark's many answers, and texts that nearly hold moves."""

import json
import random
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from benchmarks.common import Figure
from cli.review.options import task_of_row
from models.options import MAX_TEMPLATE_LENGTH
from models.reviews import MAX_REVIEW_BYTES
from puzzles.hanoi.puzzle import HANOI
from puzzles.hanoi.rules import create_board, legal_moves, make_move
from puzzles.hanoi.solver import next_move
from puzzles.listings.listing import read_listing
from puzzles.review import TooManyMoves, review
from tests.support.command import STACKPAR

_ROWS, _BLOCKS, _MOVES = 10_000, 7, 127
_START, _GOAL = create_board(_BLOCKS), create_board(_BLOCKS, 2)


def _answer(chance: random.Random, form: str) -> str:
    """Every second one strays somewhere, so that its first mistake has to be found."""
    board, lines, strays_at = _START, [], chance.randrange(2 * _MOVES)
    for number in range(_MOVES):
        move = next_move(board, _GOAL)
        if number == strays_at or move is None:
            move = chance.choice([each for each in legal_moves(board) if each != move])
        lines.append(form.format(board[move.source][0], *move))
        board = make_move(board, move)
    return "\n".join(lines)


def _plain_loop(rows: Path, entries_in: Callable[[str], Sequence[object]]) -> tuple[int, float]:
    """How many answers win, and the seconds that it takes to tell."""
    won, began = 0, time.perf_counter()
    with rows.open(encoding="utf-8") as lines:
        for line in lines:
            board = _START
            for entry in entries_in(json.loads(line)["moves"]):
                board = HANOI.play(board, HANOI.read_move(entry))
            won += board == _GOAL
    return won, time.perf_counter() - began


def _review(rows: Path) -> tuple[Counter[str], float, int]:
    """The verdicts, the seconds from the command's start to its end, and its peak memory."""
    output, began, peak = rows.with_suffix(".out"), time.perf_counter(), 0
    command = [*STACKPAR, "review", "--rows", str(rows), "--jsonl", "--output", str(output)]
    with psutil.Popen(command) as process:
        while process.poll() is None:
            with suppress(psutil.Error, psutil.TimeoutExpired, subprocess.TimeoutExpired):
                peak = max(peak, process.memory_info().rss)
                process.wait(0.05)
    seconds = time.perf_counter() - began
    with output.open(encoding="utf-8") as lines:
        return Counter(json.loads(line)["review"]["verdict"] for line in lines), seconds, peak


def many_rows() -> Iterator[Figure]:
    yield from _rows_of("sentences", "Move disk {0} from peg {1} to peg {2}")
    yield from _rows_of("short moves", "{1}>{2}")


def _rows_of(name: str, form: str) -> Iterator[Figure]:
    chance, setup = random.Random(1), {"puzzle": "hanoi", "blocks": _BLOCKS}
    lines = [
        json.dumps({"setup": setup, "moves": _answer(chance, form)}) + "\n" for _ in range(_ROWS)
    ]
    with TemporaryDirectory() as folder:
        few, many = Path(folder, "few.jsonl"), Path(folder, "many.jsonl")
        few.write_text("".join(lines[: _ROWS // 10]), encoding="utf-8")
        many.write_text("".join(lines), encoding="utf-8")
        won, plain = _plain_loop(many, lambda text: read_listing(HANOI, text, _MOVES).entries)
        _, least = _plain_loop(many, str.splitlines)
        verdicts, ours, peak = _review(many)
        *_, least_peak = _review(few)
    yield Figure(
        f"10,000 answers of 127 {name}, against reading and playing them in a plain loop",
        f"{ours:.1f} s against {plain:.1f} s: {ours / plain:.2f}×",
        "at most 3×",
        ours <= 3 * plain and verdicts == {"shortest": won, "unfinished": _ROWS - won},
    )
    measured = f"{ours:.1f} s against {least:.1f} s: {ours / least:.2f}×"
    what = "the same, against a loop that takes each line for a move unseen"
    yield Figure(what, measured, "at most 3×", ours <= 3 * least)
    measured = f"{peak / 2**20:.0f} MB against {least_peak / 2**20:.0f}: {peak / least_peak:.2f}×"
    yield Figure("their memory, against 1,000 answers", measured, "1.1×", peak <= 1.1 * least_peak)


def _repeated(text: str) -> Callable[[int], str]:
    return lambda size: text * (size // len(text))


def _prose(size: int) -> str:
    words = ["move ", "disk ", "1 ", "from ", "A ", "to ", "so ", "wait, ", "no.\n"]
    return "".join(random.Random(1).choices(words, k=size // 5))


_LONG_LITERAL = "{*}" + "," * (MAX_TEMPLATE_LENGTH - 15) + "x{from}>{to}"
_NEAR_MISSES: dict[str, tuple[dict[str, Any], Callable[[int], str]]] = {
    "a template of many {*}": ({"template": "{*}," * 60 + "{from}>{to}"}, _repeated(",")),
    "a template of many lines": ({"template": "{*}\n" * 70 + "{from}>{to}"}, _repeated("a\n")),
    "the longest literal after {*}": ({"template": _LONG_LITERAL}, _repeated(",")),
    "lines that lack their last peg": ({"template": "{from} to {to}"}, _repeated("A to\n")),
    "tags that never close": ({"answer": "last"}, _repeated("<answer> x </think>")),
    "lists that never close": ({"answer": "last"}, _repeated("moves = [[disk, ")),
    "answers that never come": ({}, _repeated("the answer is [ ")),
    "code fences without moves": ({"answer": "last"}, _repeated("```\n")),
    "prose, with its lines skipped": ({"other_lines": "skip"}, _prose),
}


def near_misses() -> Iterator[Figure]:
    def seconds_for(options: dict[str, Any], text: str) -> float:
        task, began = (
            task_of_row({}, {"puzzle": "hanoi", **options}, text, "moves"),
            time.perf_counter(),
        )
        with suppress(TooManyMoves):
            review(HANOI, task.submission)
        return time.perf_counter() - began

    for what, (options, text_of) in _NEAR_MISSES.items():
        short, long = (seconds_for(options, text_of(MAX_REVIEW_BYTES // n)) for n in (4, 1))
        measured = f"{long:.2f} s against {short:.2f} s: {long / short:.1f}×"
        yield Figure(f"4 MiB against 1 MiB: {what}", measured, "at most 6×", long <= 6 * short)
