from datetime import UTC, datetime, timedelta

from sqlalchemy import update

from stackpar_api.database.migrate import connect
from stackpar_api.players import removal
from stackpar_api.settings import read_database_url
from tests.support.calls import Game, every_item, ok
from tests.support.command import run
from tests.support.database import connected
from tests.support.service import Service
from tests.support.tables import GAMES

SMALL_STEPS = ["from stackpar_api.database import sweeper; sweeper.GAMES_PER_STEP = 2"]


def test_prune_removes_only_the_guests_idle_games(new_database):
    with Service(new_database()) as server, server.client() as guest:
        token = ok(guest.post("/players", json={"name": "Keeper"}), 201)["token"]
        with server.client(token) as player:
            played_again, players_game = Game(guest), Game(player)
            for _ in range(5):
                Game(guest, "hanoi")
            with connected(server.database_url) as connection:
                connection.execute(
                    update(GAMES).values(updated_at=datetime.now(UTC) - timedelta(10))
                )
            played_again.play("1u")

            def prune(*options):
                ended = run(
                    "prune", *options, patches=SMALL_STEPS, database_url=server.database_url
                )
                assert ended.returncode == 0
                return ended.stdout

            assert prune("--days", "11") == "Removed 0 idle guest games.\n"
            assert prune("--days", "9", "--dry-run") == "Would remove 5 idle guest games.\n"
            assert prune("--days", "9") == "Removed 5 idle guest games.\n"
            assert every_item(guest, "/games") == [played_again.now()]
            ok(players_game.get())


def test_a_game_that_is_played_while_it_is_being_pruned_stays(server, guest, monkeypatch):
    game, find_idle = Game(guest), removal._next_idle
    with connected(server.database_url) as connection:
        this_game = update(GAMES).filter_by(id=game.created["id"])
        connection.execute(this_game.values(updated_at=datetime.now(UTC) - timedelta(900)))

    def find_and_then_play(*arguments):
        if idle := find_idle(*arguments):
            game.play("1u")
        return idle

    monkeypatch.setattr(removal, "_next_idle", find_and_then_play)
    with connect(read_database_url(server.database_url)) as connection:
        assert removal.prune(connection, datetime.now(UTC) - timedelta(800), dry_run=False) == 0
    assert game.check_history_replays() == ["1u"]
