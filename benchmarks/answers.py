"""How `stackpar review` bears a benchmark's many answers."""

import json
import random
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.common import Figure
from stackpar_puzzles.hanoi.rules import create_board, legal_moves, make_move
from stackpar_puzzles.hanoi.solver import moves_to
from tests.support.command import STACKPAR

_ROWS, _BLOCKS, _MOVES = 10_000, 7, 127
_START, _GOAL = create_board(_BLOCKS), create_board(_BLOCKS, 2)


def _answer(chance: random.Random, form: str) -> tuple[str, str]:
    """An answer and its verdict. Every second one strays, so that a mistake has to be found."""
    board, lines, strays_at = _START, [], chance.randrange(2 * _MOVES)
    for number in range(_MOVES):
        move = next(moves_to(board, _GOAL), None)
        if number == strays_at or move is None:
            move = chance.choice([each for each in legal_moves(board) if each != move])
        lines.append(form.format(board[move.source][0], *move))
        board = make_move(board, move)
    return "\n".join(lines), "shortest" if board == _GOAL else "unfinished"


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
    answers = [_answer(chance, form) for _ in range(_ROWS)]
    lines = [json.dumps({"setup": setup, "moves": moves}) + "\n" for moves, _ in answers]
    with TemporaryDirectory() as folder:
        few, many = Path(folder, "few.jsonl"), Path(folder, "many.jsonl")
        few.write_text("".join(lines[: _ROWS // 10]), encoding="utf-8")
        many.write_text("".join(lines), encoding="utf-8")
        verdicts, seconds, peak = _review(many)
        *_, least_peak = _review(few)
    if verdicts != Counter(verdict for _, verdict in answers):
        raise RuntimeError(f"The answers were not all judged rightly: {verdicts}")
    yield Figure(f"10,000 answers of 127 {name}", f"{seconds:.1f} s")
    measured = f"{peak / 2**20:.0f} MB against {least_peak / 2**20:.0f}: {peak / least_peak:.2f}×"
    yield Figure("their memory, against 1,000 answers", measured, "1.1×", peak <= 1.1 * least_peak)
