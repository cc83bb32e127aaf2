"""Many clients at once, across two workers."""

import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import pytest
from sqlalchemy import select, text

from tests.support.calls import FIRST_SOLUTION, LARGE_CARD, Game, at_once, every_item, ok
from tests.support.database import WAITING, connected
from tests.support.processes import eventually
from tests.support.service import Service
from tests.support.tables import GAMES

pytestmark = pytest.mark.slow


def post_at_once(clients, path, body=None, headers=None):
    return at_once([partial(client.post, path, json=body, headers=headers) for client in clients])


def test_sixteen_clients_on_one_game_lose_no_move(clients):
    game = Game(clients[0])

    def play(client):
        body = {"moves": "1u 1l 0r 1d"}
        return [
            ok(client.post(f"{game.path}/sequence", json=body))["game"]["version"]
            for _ in range(25)
        ]

    versions = at_once([partial(play, client) for client in clients[:16]])
    assert sorted(version for each in versions for version in each) == list(range(2, 402))
    assert game.check_history_replays() == ["1u", "1l", "0r", "1d"] * 400


def test_clients_on_many_games_do_not_deadlock(cluster, clients):
    games = [Game(clients[0]) for _ in range(8)]

    def play(number):
        for turn in range(24):
            path = games[(number + turn * (1 if number % 2 else -1)) % 8].path
            ok(clients[number].post(f"{path}/sequence", json={"moves": "1u 1d"}))

    at_once([partial(play, number) for number in range(20)])
    assert [len(game.check_history_replays()) for game in games] == [120] * 8
    assert not [server for server in cluster if "group commit failed" in server.log]


def test_turns_that_share_a_commit_hold_no_game_while_they_wait_for_another(postgres):
    """The deadlock that the race above can only hope to meet, staged."""
    with Service(postgres.new_database()) as server, server.client() as client:
        games = [Game(client) for _ in range(12)]
        locks = [select(GAMES).where(GAMES.c.id == game.created["id"]) for game in games]
        with ThreadPoolExecutor(len(games)) as threads:
            with connected(server.database_url) as rival:
                rival.execute(locks[-1].with_for_update())
                with connected(server.database_url) as barrier:
                    # The first turn waits here, so that all the others share the next commit.
                    barrier.exec_driver_sql("LOCK TABLE moves")
                    turns = [threads.submit(games[0].post, "moves", move="1u")]
                    eventually(lambda: barrier.scalar(text(WAITING)))
                    turns += [threads.submit(game.post, "moves", move="1u") for game in games[1:]]
                    ok(client.get("/health"))
                for turn in turns[:-1]:
                    ok(turn.result())
                for lock in locks:
                    rival.execute(lock.with_for_update(nowait=True))
            ok(turns[-1].result())


def test_of_twenty_with_one_if_match_exactly_one_succeeds(clients):
    for _ in range(5):
        game = Game(clients[0])
        answers = post_at_once(
            clients, f"{game.path}/sequence", {"moves": "1u 1d"}, {"If-Match": '"1"'}
        )
        assert Counter(answer.status_code for answer in answers) == {200: 1, 412: 19}
        assert game.check_history_replays() == ["1u", "1d"]


@pytest.mark.parametrize("condition", [{}, {"If-Match": '"1"'}])
@pytest.mark.parametrize(
    ("action", "body"), [("moves", {"move": "1u"}), ("sequence", {"moves": "1u 1d"})]
)
def test_twenty_with_one_key_play_once(clients, action, body, condition):
    for _ in range(5):
        game = Game(clients[0])
        answers = post_at_once(
            clients, f"{game.path}/{action}", body, {"Idempotency-Key": "k", **condition}
        )
        assert len({(answer.status_code, answer.content) for answer in answers}) == 1
        assert game.now()["version"] == 2


@pytest.mark.parametrize("stacks", [3, 5])
def test_twenty_with_one_key_make_one_game(clients, stacks):
    body = {"puzzle": "abacostack", "stacks": stacks}
    answers = post_at_once(clients, "/games", body, {"Idempotency-Key": "k"})
    [game] = every_item(clients[0], "/games")
    assert [ok(answer, 201) for answer in answers] == [game] * 20


def test_undo_racing_the_winning_move_leaves_a_consistent_game(clients):
    for _ in range(30):
        game = Game(clients[0])
        game.play(FIRST_SOLUTION[:-1])
        win, undo = at_once(
            [
                partial(clients[1].post, f"{game.path}/moves", json={"move": "2d"}),
                partial(clients[2].post, f"{game.path}/undo"),
            ]
        )
        assert sorted([win.status_code, undo.status_code]) == [200, 409]
        assert game.check_history_replays() == FIRST_SOLUTION[: 8 if win.is_success else 6]


@pytest.mark.parametrize("race", range(5))
def test_a_player_who_leaves_while_playing_causes_no_fault(clients, race):
    games = [Game(clients[0]) for _ in range(3)]
    tasks = [partial(client.post, "/games", json={"puzzle": "hanoi"}) for client in clients[:9]]
    tasks += [
        partial(client.post, f"{games[key % 3].path}/reset", headers={"Idempotency-Key": str(key)})
        for key, client in enumerate(clients[9:19])
    ]
    answers = at_once([*tasks, partial(clients[19].delete, "/players/me")])
    assert answers[-1].status_code == 204
    assert {answer.status_code for answer in answers[:-1]} <= {200, 201, 401, 404}


def test_help_that_needs_no_search_is_given_however_fast_the_game_changes(clients):
    game, helped = Game(clients[0], "hanoi", blocks=12), Event()

    def play():
        for move in ["0>1", "1>2", "2>0"] * 500:
            ok(clients[2].post(f"{game.path}/moves", json={"move": move}))
            if helped.is_set():
                return "helped in time"
        return "never helped"

    def ask():
        hint, solution = ok(game.post("hint")), ok(game.post("solution", limit=5000, boards=True))
        helped.set()
        return hint["move"] in hint["game"]["legal_moves"], len(solution["moves"]) == solution[
            "length"
        ]

    assert at_once([ask, play]) == [(True, True), "helped in time"]


def test_hints_keep_to_one_line_across_workers(clients):
    game = Game(clients[0], card=LARGE_CARD)
    game.play("3u 3r 4r 5r 1u 1l")
    lefts = []
    while len(lefts) < len(clients):
        hint = ok(clients[len(lefts) % 20].post(f"{game.path}/hint"))
        lefts.append(hint["moves_left"])
        game.play([hint["move"]])
    assert lefts == list(range(lefts[0], lefts[0] - len(clients), -1))


@pytest.mark.skipif(os.name != "posix", reason="a dead worker is found by a POSIX signal")
def test_metrics_add_up_over_the_workers_and_forget_a_dead_one(cluster):
    server = cluster[0].until_warm()
    labels = 'method="GET",route="/problems/{code}"'
    for _ in range(60):
        with server.client() as client:  # A new connection, which either worker may take.
            client.get("/problems/game_over")
    for _ in range(6):
        assert server.metric(f'stackpar_requests_total{{{labels},status="200"}}') == 60
        assert server.metric(f"stackpar_request_duration_seconds_count{{{labels}}}") == 60
    server.children("spawn_main")[0].kill()
    eventually(lambda: server.log.count("startup complete") == 3)
    server.until_warm()
    assert server.metric(f'stackpar_requests_total{{{labels},status="200"}}') == 60
