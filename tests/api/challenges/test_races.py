"""Challenges, shares and tokens under many clients at once, across workers and crashes."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from datetime import UTC, datetime, timedelta
from functools import partial

import httpx
import pytest

from tests.support.calls import Game, at_once, ok, problem, sign_up
from tests.support.database import count_rows
from tests.support.processes import eventually
from tests.support.server import Server, with_patches
from tests.support.service import Service
from tests.support.together import Challenge, until_version, watching, win_in

pytestmark = pytest.mark.slow


@pytest.fixture
def players(cluster):
    """Thirty, spread over the cluster's three workers."""
    with ExitStack() as stack:
        servers = [cluster[number % 3 // 2] for number in range(30)]
        yield [stack.enter_context(each.client(sign_up(each))) for each in servers]


def counted(challenge):
    """Each player's winning moves on the first item, as the results have them."""
    return {each["player"]["id"]: each["items"][0]["best"] for each in challenge.results()}


def played(games, closes_at=None):
    """The same from the games themselves."""

    def best(game):
        attempts = ok(game.get("attempts", limit=1000))["items"]
        wins = [each for each in attempts if each["status"] == "solved"]
        in_time = [
            each["move_count"]
            for each in wins
            if not closes_at or datetime.fromisoformat(each["ended_at"]) <= closes_at
        ]
        return min(in_time, default=None)

    return {ok(game.client.get("/players/me"))["id"]: best(game) for game in games}


@pytest.mark.parametrize("daily", [False, True])
def test_twenty_joins_at_once_give_one_game(clients, daily):
    path = "/challenges/daily" if daily else Challenge(clients[0]).path
    answers = at_once([partial(client.post, f"{path}/items/1/game") for client in clients])
    assert sorted(answer.status_code for answer in answers) == [200] * 19 + [201]
    assert len({answer.json()["id"] for answer in answers}) == 1


def test_thirty_who_win_two_items_at_once_all_get_their_results(players):
    challenge = Challenge(players[0])
    games = at_once([partial(challenge.join, each, item) for each in players for item in (1, 2)])
    at_once([partial(game.play, win_in(1 + number)) for number, game in enumerate(games)])
    results = [(each["rank"], each["solved"], each["moves"]) for each in challenge.results()]
    assert results == [(1 + number, 2, 4 * number + 3) for number in range(30)]


@pytest.mark.parametrize("set_beforehand", [True, False])
def test_wins_that_race_the_closing_time_count_by_their_own_time(players, set_beforehand):
    challenge = Challenge(players[0])
    games = [challenge.join(each) for each in players]
    closes_at = datetime.now(UTC) + timedelta(seconds=0.5)

    def close():
        time.sleep(0 if set_beforehand else 0.3)
        return ok(challenge.change(closes_at=closes_at.isoformat()))["closes_at"]

    def win_ever_faster(game):
        for moves in (4, 3, 2, 1):
            game.play(win_in(moves))
            ok(game.post("reset"))

    if set_beforehand:
        close()
    else:
        closes_at -= timedelta(days=1)
    closed_at, *_ = at_once([close, *(partial(win_ever_faster, game) for game in games)])
    assert counted(challenge) == played(games, datetime.fromisoformat(closed_at))


def test_wins_and_joins_that_race_a_deletion_leave_ordinary_games(cluster, players):
    challenge = Challenge(players[0])
    games = [challenge.join(each) for each in players]
    deleted, *answers = at_once(
        [
            partial(players[0].delete, challenge.path),
            *(partial(game.post, "moves", move="0>2") for game in games),
            *(partial(challenge.ask_to_join, each, 2) for each in players),
        ]
    )
    assert deleted.status_code == 204
    assert {ok(answer)["status"] for answer in answers[:30]} == {"solved"}
    assert {answer.status_code for answer in answers[30:]} <= {201, 404}
    assert {game["challenge"] for each in players for game in ok(each.get("/games"))["items"]} == {
        None
    }
    assert "Traceback" not in cluster[0].log + cluster[1].log


def test_a_watcher_on_any_worker_sees_a_move_and_a_revocation(cluster, clients):
    game = Game(clients[0])
    key = ok(game.post("share"))["key"]
    with ExitStack() as stack:
        streams = [stack.enter_context(watching(client, key)) for client in clients]
        played_game = game.play("1u")
        assert all(until_version(each, 2)[-1]["data"]["game"] == played_game for each in streams)
        clients[2].delete(f"{game.path}/share")
        assert [event for each in streams for event in each if "data" in event] == []


def test_a_deleted_token_is_refused_at_once_on_every_worker(cluster, clients):
    [first] = ok(clients[0].get("/players/me/tokens"))["items"]
    spare = ok(clients[0].post("/players/me/tokens"), 201)["token"]
    at_once([partial(client.get, "/games") for client in clients])
    with cluster[1].client(spare) as other_device:
        assert other_device.delete(f"/players/me/tokens/{first['id']}").status_code == 204
    for client in clients:
        problem(client.get("/games"), 401, "unauthorized")


def test_after_a_crash_the_results_agree_with_the_games(new_database):
    with Server(new_database()) as server, ExitStack() as stack:
        players = [stack.enter_context(server.client(sign_up(server))) for _ in range(12)]
        challenge = Challenge(players[0])
        games = [challenge.join(each) for each in players]

        def win_ever_faster(game):
            with suppress(httpx.TransportError):
                for moves in range(40, 0, -1):
                    game.play(win_in(moves))
                    ok(game.post("reset"))

        with ThreadPoolExecutor(len(games)) as threads:
            playing = [threads.submit(win_ever_faster, game) for game in games]
            eventually(lambda: all(counted(challenge).values()))
            server.kill()
        assert [each.result() for each in playing] == [None] * len(games)
        server.launch().until_up()
        assert counted(challenge) == played(games)


def test_what_a_crash_cuts_short_is_finished_after_it(new_database):
    url = new_database()
    never_finishing = with_patches(
        "import asyncio; from stackpar_api import app; app._SWEEPS = ()",
        "from stackpar_api.database import sweeper",
        "sweeper.Sweeper.finish = lambda *_: asyncio.sleep(0)",
    )
    with (
        Server(url, command=never_finishing) as server,
        server.client(token := sign_up(server)) as client,
    ):
        deleted = Challenge(client)
        freed = deleted.join(client)
        assert client.delete(deleted.path).status_code == 204
        problem(client.get(deleted.path), 404, "challenge_not_found")
        assert count_rows(url)["challenges"] == 1
        server.kill()
    with Service(url) as server, server.client(token) as client:
        eventually(lambda: count_rows(url)["challenges"] == count_rows(url)["entrants"] == 0)
        assert ok(client.get(freed.path))["challenge"] is None


def test_removals_that_race_with_joins_and_wins_leave_true_results(players):
    maker, *entrants = players[:13]
    challenge = Challenge(maker)
    games = [challenge.join(each) for each in entrants]
    removals = [partial(maker.delete, challenge.entrant_path(each)) for each in entrants[:9]]
    leavings = [partial(each.delete, "/players/me") for each in entrants[9:]]
    wins = [partial(game.post, "moves", move="0>2") for game in games]
    joins = [partial(challenge.ask_to_join, each, 2) for each in entrants]
    answers = at_once([*removals, *leavings, *wins, *joins])
    assert {answer.status_code for answer in answers[:12]} == {204}
    assert max(answer.status_code for answer in answers) < 500
    # Whoever joined after their removal is in afresh, with that game alone.
    back = [each for each in entrants[:9] if ok(each.get(challenge.path))["items"][1]["game"]]
    assert [each["solved"] for each in challenge.results()] == [0] * len(back)
    assert ok(maker.get(f"{challenge.path}/results"))["total"] == len(back)
    assert [game.now()["challenge"] for game in games[:9]] == [None] * 9
