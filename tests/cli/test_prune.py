import subprocess
from datetime import UTC, datetime, timedelta

from sqlalchemy import update

from tests.support.calls import Game, every_item, ok
from tests.support.database import connected
from tests.support.server import STACKPAR, Server
from tests.support.tables import GAMES


def test_prune_removes_only_the_guests_idle_games(new_database):
    with Server(new_database()) as server, server.client() as guest:
        token = ok(guest.post("/players", json={"name": "Keeper"}), 201)["token"]
        with server.client(token) as player:
            played_again, players_game = Game(guest), Game(player)
            for _ in range(201):
                Game(guest, "hanoi")
            with connected(server.database_url) as connection:
                connection.execute(
                    update(GAMES).values(updated_at=datetime.now(UTC) - timedelta(10))
                )
            played_again.play("1u")

            def prune(*options):
                return subprocess.check_output(
                    [*STACKPAR, "prune", *options], env=server.environment, text=True
                )

            assert prune("--days", "11") == "Removed 0 idle guest games.\n"
            assert prune("--days", "9", "--dry-run") == "Would remove 201 idle guest games.\n"
            assert prune("--days", "9") == "Removed 201 idle guest games.\n"
            assert every_item(guest, "/games") == [played_again.now()]
            ok(players_game.get())
