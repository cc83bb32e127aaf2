import shutil
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.support.calls import ok
from tests.support.command import run
from tests.support.load import Player, under_load
from tests.support.server import Server


def back_up(database_url, file):
    return run("backup", str(file), database_url=database_url)


def test_a_backup_made_under_load_is_restored_as_the_manual_says(sqlite_url, tmp_path):
    backup, database = tmp_path / "Zoë's backup.sqlite3", Path(make_url(sqlite_url).database)
    with Server(sqlite_url) as server, server.client() as client:
        players = [Player(client) for _ in range(3)]
        with under_load(players):
            before = [player.acknowledged for player in players]
            assert back_up(sqlite_url, backup).returncode == 0
        server.stop()
        for file in tmp_path.glob(f"{database.name}*"):
            file.unlink()
        shutil.copy(backup, database)
        server.launch().until_up()
        for player, acknowledged in zip(players, before, strict=True):
            assert acknowledged <= len(player.game.check_history_replays()) <= player.acknowledged
            ok(player.game.post("reset"))


@pytest.mark.parametrize(
    ("database", "file", "cause"),
    [
        ("sqlite:///{}/empty", "taken", "exists already"),
        ("sqlite:///{}/empty", "no folder/copy", "Cannot write"),
        ("sqlite:///{}/missing", "copy", "There is no database"),
        ("sqlite:///{}/taken", "copy", "not a database"),
        ("postgresql://unused.invalid/games", "copy", "pg_dump"),
    ],
)
def test_a_backup_that_cannot_be_made_is_one_line_and_leaves_no_file(
    tmp_path, database, file, cause
):
    files = {"empty": "", "taken": "Someone's notes. " * 20}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    ended = back_up(database.format(tmp_path), tmp_path / file)
    [line] = ended.stderr.splitlines()
    assert (ended.returncode, cause in line) == (1, True), line
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == files
