"""Making, keeping and checking the tables' files, with a small size standing in for the large."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from math import prod
from pathlib import Path

import numpy as np
import psutil
import pytest
import typer
from typer.testing import CliRunner

from stackpar_cli.upkeep import prepare
from stackpar_puzzles.abacostack import puzzle
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import Size, start_board
from stackpar_puzzles.abacostack.solver import anytime
from stackpar_puzzles.abacostack.solver.pattern_databases import files, layout, loading
from stackpar_puzzles.abacostack.solver.pattern_databases.astar import AStarSearch
from stackpar_puzzles.abacostack.solver.pattern_databases.build_process import build_in_subprocess
from stackpar_puzzles.abacostack.solver.pattern_databases.building import build_tables
from stackpar_puzzles.abacostack.solver.pattern_databases.files import TableFile
from stackpar_puzzles.abacostack.solver.pattern_databases.layout import LARGE_SIZES, layout_of
from stackpar_puzzles.abacostack.solver.pattern_databases.loading import find_tables
from stackpar_puzzles.line import replay
from stackpar_puzzles.puzzle import SolverSettings
from stackpar_puzzles.review.verdict import Submission, review
from tests.support.command import NO_TABLES, run
from tests.support.marks import posix_only
from tests.support.processes import descendants, eventually, has_ended
from tests.support.server import Server
from tests.support.service import Service
from tests.support.truth import card_of, read_table

SIZE = Size(3, 2)
AMPLE = 600


@pytest.fixture
def file(tmp_path, monkeypatch):
    folder = tmp_path / "tables"
    monkeypatch.setenv("STACKPAR_TABLES_FOLDER", str(folder))  # For the command.
    ABACOSTACK.solver.configure(SolverSettings(folder))
    for module in (loading, layout):
        monkeypatch.setattr(module, "LARGE_SIZES", (SIZE,))
    monkeypatch.setattr(puzzle, "_is_small", lambda card: False)
    yield TableFile(folder, SIZE)
    ABACOSTACK.solver.configure(NO_TABLES)


def find():
    return find_tables(SIZE, puzzle._settings, AMPLE)


def make(file):
    """Maps nothing for long, since Windows would not let a test change the file then."""
    file.read_or_build(lambda: file.write(build_tables(file.size)))


def are_right(tables):
    return np.array_equal(tables, np.concatenate(list(build_tables(SIZE))))


def until_found():
    eventually(lambda: find() is not None)
    return find()


def until_the_loader_rests():
    eventually(lambda: not loading._loader(SIZE, puzzle._settings)._loading.locked())


def flip_a_bit(content):
    return content[:1000] + bytes([content[1000] ^ 2]) + content[1001:]


def run_prepare():
    app = typer.Typer()
    app.command()(prepare)
    return CliRunner().invoke(app)


def test_the_large_sizes_tables_take_less_than_400_megabytes():
    assert sum(prod(layout_of(size).dimensions) for size in LARGE_SIZES) < 400e6


@pytest.mark.slow
def test_the_first_search_has_the_tables_made_for_later_ones(file):
    assert ABACOSTACK.solver.solve(start_board(SIZE), card_of("CB-BA-CA"), None).par.optimal
    eventually(file.path.exists)
    assert are_right(until_found())
    assert {each.name for each in file.folder.iterdir()} == {file.path.name, "lock"}


@pytest.mark.parametrize(
    "damage",
    [flip_a_bit, lambda old: old[:-9], lambda old: old + b"?", lambda old: bytes(len(old)), bytes],
    ids=["a flipped bit", "cut short", "too long", "zeros", "none"],
)
def test_only_a_sound_file_is_read_and_another_is_made_again(file, damage):
    make(file)
    sound = file.path.read_bytes()
    file.path.write_bytes(damage(sound))
    assert (file.read() is None) == (damage(sound) != sound)
    make(file)
    assert file.path.read_bytes() == sound


@posix_only  # Windows lets no mapped file be replaced.
def test_a_file_that_is_damaged_while_in_use_is_made_again(file):
    make(file)
    until_found()
    damaged = flip_a_bit(file.path.read_bytes())
    with file.path.open("r+b") as opened:
        opened.write(damaged)
    os.utime(file.path, (1, 1))  # However coarse the clock is.
    assert are_right(until_found())


def test_outdated_and_unfinished_files_are_not_read_and_are_removed(file, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(files, "FORMAT_VERSION", "older")
        outdated = TableFile(file.folder, SIZE)
    make(outdated)
    file.path.write_bytes(outdated.path.read_bytes())
    (file.folder / f"{SIZE}-unfinished.tables").write_bytes(b"half")
    assert file.read() is None
    make(file)
    assert list(file.folder.glob("*.tables")) == [file.path]


def test_a_write_that_fails_leaves_nothing(file):
    def until_the_disk_is_full():
        yield next(build_tables(SIZE))
        raise OSError("full")

    with pytest.raises(OSError, match="full"):
        file.read_or_build(lambda: file.write(until_the_disk_is_full()))
    assert not list(file.folder.glob("*.tables"))


@pytest.mark.slow
def test_of_several_that_start_together_one_makes_the_tables_for_all(file):
    builds = []

    def get(_):
        return TableFile(file.folder, SIZE).read_or_build(
            lambda: builds.append(build_in_subprocess(file.folder, SIZE))
        )

    with ThreadPoolExecutor(3) as threads:
        assert all(map(are_right, threads.map(get, range(3))))
    assert len(builds) == 1


HOLD_THE_LOCK = """
import os, pathlib, sys, time
from stackpar_puzzles.abacostack.rules import Size
from stackpar_puzzles.abacostack.solver.pattern_databases.files import TableFile
file = TableFile(pathlib.Path(sys.argv[1]), Size(3, 2))
file.read_or_build(lambda: print(os.getpid(), flush=True) or time.sleep(600))
"""


@pytest.mark.slow
def test_the_lock_is_freed_when_its_holder_is_killed(file):
    command = [sys.executable, "-c", HOLD_THE_LOCK, file.folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as started, ThreadPoolExecutor() as pool:
        holder = psutil.Process(int(started.stdout.readline()))
        try:
            waiting = pool.submit(make, file)
            with pytest.raises(TimeoutError):
                waiting.result(timeout=1)
        finally:
            holder.kill()
        waiting.result()
    assert are_right(file.read())


def test_a_lock_that_cannot_be_taken_is_an_os_error(file):
    (file.folder / "lock").mkdir(parents=True)  # Permissions would not stop the superuser.
    with pytest.raises(OSError, match="lock"):
        make(file)


def test_making_can_be_turned_off_and_prepared_tables_are_still_used(file, monkeypatch):
    monkeypatch.setenv("STACKPAR_MAKE_TABLES", "false")
    ABACOSTACK.solver.configure(SolverSettings(file.folder, make_tables=False))
    assert find() is None
    until_the_loader_rests()
    assert not file.folder.exists()
    assert run_prepare().exit_code == 0
    assert are_right(until_found())


def test_where_nothing_can_be_written_searches_go_on_with_one_warning(file, caplog):
    file.folder.touch()
    for _ in range(3):
        assert ABACOSTACK.solver.solve(start_board(SIZE), card_of("CB-BA-CA"), AMPLE).par.optimal
        until_the_loader_rests()
    [warning] = caplog.messages
    assert warning.startswith("Searching 3x2 without tables")


def test_a_build_process_that_fails_says_why(tmp_path):
    with pytest.raises(OSError, match="FileNotFoundError"):
        build_in_subprocess(tmp_path / "missing", SIZE)


def test_prepare_shows_its_progress_and_keeps_sound_tables(file):
    first = run_prepare()
    assert "100%" in first.output
    assert f"MB in {file.folder}" in first.output
    os.utime(file.path, (1, 1))
    assert run_prepare().exit_code == 0
    assert file.path.stat().st_mtime == 1


def test_prepare_says_in_one_line_that_it_cannot_write(file):
    file.folder.touch()
    result = run_prepare()
    assert result.exit_code == 1
    [line] = result.stderr.splitlines()
    assert line.startswith(f"stackpar: Cannot write to {file.folder}")


@pytest.mark.slow
def test_a_build_process_gives_way_and_ends_with_a_killed_server(sqlite_url, tmp_path):
    folder = tmp_path / "tables"
    with Server(sqlite_url, tables_folder=folder, make_tables=True) as server:
        with server.client() as client:
            body = {"puzzle": "abacostack", "card": read_table("large")[-1]["card"]}
            client.post("/games", json=body).raise_for_status()
        [builder] = eventually(lambda: server.children("pattern_databases.build_process"))
        eventually(lambda: builder.nice() == getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
        server.kill()
        eventually(lambda: has_ended(builder))
    assert not TableFile(folder, Size(5, 4)).path.exists()


@pytest.mark.slow
def test_settings_that_are_given_in_code_reach_the_build_process(sqlite_url, tmp_path):
    folder = tmp_path / "tables"
    with Service(sqlite_url, tables_folder=folder, make_tables=True) as server:
        with server.client() as client:
            body = {"puzzle": "abacostack", "card": read_table("large")[-1]["card"]}
            client.post("/games", json=body).raise_for_status()
        [solver] = server.solvers()
        [builder] = eventually(lambda: descendants(solver, "pattern_databases.build_process"))
        assert str(folder) in builder.cmdline()
    eventually(lambda: has_ended(builder))


def test_prepare_needs_no_other_setting_to_be_good(file, monkeypatch):
    monkeypatch.setenv("STACKPAR_DATABASE_URL", "nonsense")
    assert run_prepare().exit_code == 0


def test_review_hands_its_settings_to_the_solver_and_needs_no_others(tmp_path):
    tell = [
        "from dataclasses import replace",
        "from stackpar_puzzles.registry import PUZZLES",
        "puzzle = PUZZLES['abacostack']",
        "solver = replace(puzzle.solver, configure=print, warm_up=exit)",
        "PUZZLES['abacostack'] = replace(puzzle, solver=solver)",
    ]
    settings = {"tables_folder": tmp_path, "make_tables": "off", "database_url": "nonsense"}
    ended = run("review", "--card", "BA-AB", typed=b"1u", patches=tell, **settings)
    assert ended.returncode == 0
    assert str(SolverSettings(tmp_path, make_tables=False)) in ended.stdout


def overwrite(file):
    """With tables that put every position but the start too far away, and the old times."""
    status, content = file.path.stat(), np.frombuffer(file.path.read_bytes(), np.uint8)
    with file.path.open("r+b") as opened:
        opened.write(np.where(content, content + 20, 0).astype(np.uint8).tobytes())
    os.utime(file.path, ns=(status.st_atime_ns, status.st_mtime_ns))


@pytest.fixture
def in_use(file, monkeypatch):
    """Tables on which every proof rests, since the opening is weak and no par is known."""
    ABACOSTACK.solver.configure(SolverSettings(file.folder, make_tables=False))
    monkeypatch.setattr(anytime, "_OPENING_SLICES", 0)
    monkeypatch.setattr(anytime, "_OPENING_WIDTH", 1)
    make(file)
    until_found()
    return file


def check_proofs():
    rows = [row for row in read_table("cards") if row["size"] == str(SIZE)]
    pars = [
        ABACOSTACK.solver.solve(start_board(SIZE), card_of(row["card"]), AMPLE).par for row in rows
    ]
    assert pars == [(int(row["par"]),) * 2 for row in rows]


@posix_only
@pytest.mark.parametrize("then", [lambda path: None, Path.unlink], ids=["kept", "removed"])
def test_tables_that_were_overwritten_are_not_used_again(in_use, then):
    overwrite(in_use)
    then(in_use.path)
    assert find() is None
    check_proofs()


@posix_only
def test_tables_that_go_bad_unnoticed_are_caught_by_the_solution_and_distrusted(
    in_use, monkeypatch
):
    monkeypatch.setattr(TableFile, "has_changed", False)
    overwrite(in_use)
    assert find() is not None
    check_proofs()
    assert find() is None


def test_a_proof_does_not_rest_on_tables_that_changed_during_its_search(in_use, monkeypatch):
    start, card = start_board(SIZE), card_of("CB-BA-CA")
    best = ABACOSTACK.solver.solve(start, card, AMPLE)
    detour = replay(ABACOSTACK, start, ["3u", "3d", *best.moves], lower_bound=0)

    def claim_a_proof_as_the_file_changes(proof):
        proof._limit = 255
        monkeypatch.setattr(TableFile, "has_changed", True)
        monkeypatch.setattr(TableFile, "read", lambda _file: None)

    monkeypatch.setattr(AStarSearch, "advance", claim_a_proof_as_the_file_changes)
    monkeypatch.setattr(anytime._AnytimeSearch, "run_beam", lambda *_, **__: 1)
    assert ABACOSTACK.solver.solve(start, card, AMPLE, known=detour).par == best.par


@posix_only
@pytest.mark.parametrize("refuter", ["a search", "a review"])
def test_a_known_bound_that_is_beaten_is_dropped_and_the_tables_are_checked(
    in_use, monkeypatch, refuter
):
    start, card = start_board(SIZE), card_of("CB-BA-CA")
    best = ABACOSTACK.solver.solve(start, card, AMPLE)
    false = replay(ABACOSTACK, start, ["3u", "3d"] * 2 + best.moves, best.lower_bound + 2)
    monkeypatch.setattr(TableFile, "has_changed", False)
    monkeypatch.setattr(anytime, "_OPENING_WIDTH", 500)
    monkeypatch.setattr(anytime._AnytimeSearch, "use_tables", lambda *_: None)
    overwrite(in_use)
    if refuter == "a search":
        found = ABACOSTACK.solver.solve(start, card, AMPLE, known=false)
    else:
        moves = Submission(start, card, best.moves, seconds=AMPLE, known=[false])
        [found, _] = review(ABACOSTACK, moves).lines
    assert found.par == best.par
    assert find() is None
