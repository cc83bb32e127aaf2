from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import func, select, update
from sqlmodel import Session

from stackpar_api.http import receipts
from tests.support.calls import Game, ok, pointers, problem
from tests.support.database import connected, count_rows
from tests.support.processes import eventually
from tests.support.service import Service
from tests.support.tables import RECEIPTS

KEY = {"Idempotency-Key": "once"}
WRITES = {"moves": {"move": "2u"}, "sequence": {"moves": "2u"}} | {
    action: {} for action in ("undo", "reset", "quit", "next", "hint", "solution")
}


@pytest.mark.parametrize("action", WRITES)
def test_a_write_honours_if_match_and_its_key(api, action):
    game = Game(api)
    seen = game.play("1u")
    problem(game.post(action, {"If-Match": '"1"', **KEY}, **WRITES[action]), 412, "stale_version")
    assert game.now() == seen
    first = game.post(action, {"If-Match": '"2"', **KEY}, **WRITES[action])
    after = game.now()
    again = game.post(action, {"If-Match": '"2"', "Idempotency-Key": '"once"'}, **WRITES[action])
    assert first.is_success
    assert (again.status_code, again.content) == (first.status_code, first.content)
    for name in ("etag", "location", "content-type"):
        assert again.headers.get(name) == first.headers.get(name)
    assert first.headers["etag"] == ('"1"' if action == "next" else '"3"')
    assert (again.headers["idempotency-replayed"], game.now()) == ("true", after)


@pytest.mark.parametrize(
    ("header", "status"),
    [
        ("*", 200),
        ('"7", "1"', 200),
        ("1", 200),
        ('W/"1"', 200),
        ('W/"2"', 412),
        ('"11"', 412),
        ("", 412),
    ],
)
def test_the_forms_of_if_match(api, header, status):
    assert Game(api).post("reset", {"If-Match": header}).status_code == status


@pytest.mark.parametrize("part", ["", "/moves", "/attempts", "/board.txt", "/board.svg"])
def test_a_read_of_an_unchanged_game_is_304(api, part):
    game = Game(api)
    for tag in ('"1"', 'W/"1"', '"0", "1"'):
        response = api.get(game.path + part, headers={"If-None-Match": tag})
        assert (response.status_code, response.headers["etag"], response.content) == (
            304,
            '"1"',
            b"",
        )
    game.play("1u")
    assert api.get(game.path + part, headers={"If-None-Match": '"1"'}).headers["etag"] == '"2"'


@pytest.mark.parametrize("action", WRITES)
def test_a_write_honours_if_none_match(api, action):
    game = Game(api)
    seen = game.play("1u")
    for tag in ("*", '"2"', 'W/"2"'):
        problem(game.post(action, {"If-None-Match": tag}, **WRITES[action]), 412, "stale_version")
    problem(api.delete(game.path, headers={"If-None-Match": "*"}), 412, "stale_version")
    assert game.now() == seen
    assert game.post(action, {"If-None-Match": '"1"'}, **WRITES[action]).is_success


@pytest.mark.parametrize("part", ["", "/moves", "/attempts", "/board.txt", "/board.svg"])
def test_a_read_honours_if_match_before_if_none_match(api, part):
    path = Game(api).path + part
    stale = api.get(path, headers={"If-Match": '"2"', "If-None-Match": '"1"'})
    problem(stale, 412, "stale_version")
    assert api.get(path, headers=[("If-Match", '"2"'), ("If-Match", '"1"')]).status_code == 200


@pytest.mark.slow
def test_a_callers_receipts_are_bounded_and_cost_no_other_caller_theirs(server, guest):
    here, there = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in (1, 2))
    bystander, game = Game(guest), Game(guest, "hanoi", blocks=20)
    played = ok(bystander.post("moves", KEY | here, move="1u"))
    solved = ok(game.post("solution", KEY | there, limit=10_000))

    def solve(key):
        return game.post("solution", {"Idempotency-Key": key} | here, limit=10_000, boards=True)

    size = max(len(solve(str(key)).content) for key in range(20))
    with connected(server.database_url) as connection:
        kept = connection.scalar(
            select(func.sum(func.length(RECEIPTS.c.answer))).where(
                func.length(RECEIPTS.c.answer) == size
            )
        )
    assert receipts.MAX_BYTES_PER_CLIENT - size < kept <= receipts.MAX_BYTES_PER_CLIENT + size
    replayed = ["idempotency-replayed" in solve(key).headers for key in ("19", "10", "0")]
    assert replayed == [True, True, False]
    assert ok(bystander.post("moves", KEY | here, move="1u")) == played
    again = game.post("solution", KEY | there, limit=10_000)
    assert (ok(again), again.headers["idempotency-replayed"]) == (solved, "true")


def test_a_games_receipts_go_with_it(server, api):
    game, mine = Game(api), RECEIPTS.c.owner == ok(api.get("/players/me"))["id"]
    for action, body in WRITES.items():
        game.post(action, KEY, **body)
    assert api.delete(game.path).status_code == 204
    with connected(server.database_url) as connection:
        assert connection.scalars(select(RECEIPTS.c.status).where(mine)).all() == [201]


def test_a_game_is_made_and_deleted_once(api):
    made = [
        ok(api.post("/games", json={"puzzle": "abacostack"}, headers=KEY), 201) for _ in range(2)
    ]
    assert made[0] == made[1]
    assert ok(api.get("/games"))["items"] == made[:1]
    path = f"/games/{made[0]['id']}"
    problem(api.delete(path, headers={"If-Match": '"2"'}), 412, "stale_version")
    assert [api.delete(path, headers=KEY).status_code for _ in range(2)] == [204, 204]


def test_a_key_is_for_one_body_however_that_is_written(api):
    game = Game(api)
    first = ok(game.post("sequence", KEY, moves="1u", boards=True))
    same = b'{ "boards": true,\n"moves": "1u", "max_moves": null }'
    assert ok(api.post(f"{game.path}/sequence", content=same, headers=KEY)) == first
    problem(game.post("sequence", KEY, moves="2u"), 422, "idempotency_key_reused")


def test_a_key_is_scoped_to_the_caller_and_the_path(api, guest):
    key = {"Idempotency-Key": Game(api).path}
    made = [client.post("/games", json={"puzzle": "hanoi"}, headers=key) for client in (api, guest)]
    assert made[0].json()["id"] != made[1].json()["id"]
    for game in (Game(api), Game(api)):
        assert ok(game.post("moves", key, move="1u"))["id"] == game.created["id"]


def test_only_successes_are_kept(api):
    game = Game(api)
    problem(game.post("moves", KEY, move="1d"), 409, "illegal_move")
    game.play("1u")
    assert ok(game.post("moves", KEY, move="1d"))["move_count"] == 2


@pytest.mark.parametrize(("length", "status"), [(0, 422), (255, 200), (256, 422)])
def test_a_key_has_a_limit(api, length, status):
    response = Game(api).post("reset", {"Idempotency-Key": f'"{"k" * length}"'})
    assert response.status_code == status
    assert status == 200 or pointers(response) == ["/Idempotency-Key"]


def test_a_bad_key_is_reported_before_a_bad_card(api):
    body, headers = {"puzzle": "abacostack", "card": "AAA"}, {"Idempotency-Key": "k" * 256}
    assert pointers(api.post("/games", json=body, headers=headers)) == ["/Idempotency-Key"]


def test_a_key_lasts_a_day(server, api):
    game, mine = Game(api), RECEIPTS.c.owner == ok(api.get("/players/me"))["id"]

    def age_receipts(hours):
        with connected(server.database_url) as connection:
            then = datetime.now(UTC) - timedelta(hours=hours)
            connection.execute(update(RECEIPTS).where(mine).values(created_at=then))

    def left_after_a_sweep():
        with connected(server.database_url) as connection:
            receipts.remove_expired(Session(connection))
            return connection.scalar(select(func.count()).where(mine))

    game.post("reset", KEY)
    age_receipts(23)
    assert (left_after_a_sweep(), ok(game.post("reset", KEY))["attempt"]) == (1, 2)
    age_receipts(25)
    assert ok(game.post("reset", KEY))["attempt"] == 3
    age_receipts(25)
    assert left_after_a_sweep() == 0


def test_expired_receipts_are_swept_away_unasked(sqlite_url):
    with Service(sqlite_url) as server, server.client() as guest:
        ok(Game(guest).post("reset", KEY))
    with connected(sqlite_url) as connection:
        connection.execute(update(RECEIPTS).values(created_at=datetime.now(UTC) - timedelta(2)))
    with Service(sqlite_url):
        assert eventually(lambda: count_rows(sqlite_url)["receipts"] == 0, seconds=30)
