"""What the library does to the process that imports it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.marks import posix_only

TRAINER = str(Path(__file__).with_name("trainer.py"))
OUTCOME = "True\n(16, 1.0, []) (41, 1.0, [])\n"


def output_of(*arguments, **variables):
    """With no STACKPAR_ variable that could forbid the building of tables."""
    inherited = {name: value for name, value in os.environ.items() if "STACKPAR_" not in name}
    command = [sys.executable, "-W", "ignore:This process", *arguments]
    ended = subprocess.run(command, env=inherited | variables, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout


def test_a_score_without_a_search_loads_nothing_heavy():
    program = """
import sys, stackpar
print(
    stackpar.score({"puzzle": "abacostack", "card": "BAA-ABB-CCC"}, "1u 1l 2u 2l 1d 0r 1r 2d"),
    stackpar.score({"puzzle": "abacostack", "stacks": 5, "depth": 4, "seed": 1}, "1u"),
    stackpar.score({"puzzle": "hanoi", "pegs": 4, "start": [[1], [2], [], []]}, "1>3 0>3"),
    {"numba", "fastapi", "sqlalchemy"} & sys.modules.keys(),
)"""
    assert output_of("-c", program) == "1.0 0.0 1.0 set()\n"


@pytest.mark.slow
def test_threads_and_workers_search_at_once(tmp_path):
    assert output_of(TRAINER, "fork", "spawn", STACKPAR_TABLES_FOLDER=str(tmp_path)) == OUTCOME
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
@posix_only
def test_the_first_search_compiles_where_no_folder_is_writable():
    nowhere = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], os.devnull)
    assert output_of(TRAINER, "fork", **nowhere) == OUTCOME


@pytest.mark.slow
def test_the_callers_own_numba_cache_stays_where_it_is():
    program = """
import numba, stackpar
before = numba.config.CACHE_DIR
stackpar.solve({"puzzle": "abacostack", "card": "BA-AB"})
print(numba.config.CACHE_DIR == before)"""
    assert output_of("-c", program) == "True\n"
