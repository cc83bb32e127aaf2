"""The databases that releases wrote open whole."""

import json
import shutil
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path

import pytest
from sqlalchemy import column, make_url, select, table, update
from sqlmodel.sql.sqltypes import UTCDateTime

from stackpar_puzzles.abacostack.notation import decode
from tests.support.calls import ok, pure_board
from tests.support.database import connected
from tests.support.service import Service
from tests.support.tables import BEST_LINES

RELEASES = sorted((Path(__file__).parents[1] / "data" / "released").glob("[0-9]*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def read_json(file):
    return json.loads(file.read_text(encoding="utf-8"))


def trimmed_to(old, new):
    """A new answer, less the fields that were added since an old one."""
    if isinstance(old, dict):
        return {name: trimmed_to(value, new[name]) for name, value in old.items()}
    if isinstance(old, list):
        return [trimmed_to(*pair) for pair in zip(old, new, strict=True)]
    return new


def hide_others_names(results):
    for result in results["items"]:
        if result != results["me"]:
            result["player"]["name"] = f"Player {result['player']['id'][:4]}"


@pytest.fixture
def opened(release, new_database, request):
    """What the release answered, and clients of today's server on the database that it left."""
    url = new_database()
    if url.startswith("sqlite"):
        shutil.copy(release / "sqlite.db", make_url(url).database)
    else:
        dump = (release / "postgresql.sql").read_text(encoding="utf-8")
        request.getfixturevalue("postgres").execute(dump, url)
    with connected(url) as connection:  # A receipt lasts for a day.
        receipts = table("receipts", column("created_at", UTCDateTime))
        connection.execute(update(receipts).values(created_at=datetime.now(UTC)))
    then = read_json(release / f"{make_url(url).drivername}.json") | {"url": url}
    with Service(url) as server, ExitStack() as stack:
        tokens = (then["tokens"] | then.get("second_tokens", {})).items()
        yield then, {name: stack.enter_context(server.client(token)) for name, token in tokens}


def test_a_large_card_begins_with_the_best_par_of_the_stored_games(opened):
    then, clients = opened
    game = ok(clients["Player two"].get(f"/games/{then['games']['kept lines']}"))
    with connected(then["url"], writing=False) as connection:
        [best] = connection.execute(select(BEST_LINES))
    assert (decode(best.start), decode(best.goal)) == (
        pure_board(game["start"]),
        pure_board(game["goal"]),
    )
    par = {"length": len(best.moves.split()), "lower_bound": best.lower_bound}
    assert game["par"] == par | {"optimal": False}


def test_stored_games_are_found_by_card_and_have_their_best_unaided(opened):
    _, clients = opened
    unaided_wins = 0
    for client in clients.values():
        for game in ok(client.get("/games"))["items"]:
            attempts = ok(client.get(f"/games/{game['id']}/attempts"))["items"]
            wins = [each for each in attempts if each["status"] == "solved"]
            unaided = [each["move_count"] for each in wins if not each["assisted"]]
            assert game["best_unaided"] == min(unaided, default=None)
            unaided_wins += len(unaided)
            if game["puzzle"] == "hanoi":
                assert game["settings"]["pegs"] == len(game["board"])
            else:
                assert game in ok(client.get(f"/games?card={game['card']['code']}"))["items"]
    assert unaided_wins


def test_everything_reads_back_and_play_goes_on(release, opened):
    then, clients = opened
    for read in then["reads"]:
        answer = ok(clients[read["caller"]].get(read["path"]))
        if (release.name, read["caller"], read["path"]) == ("0001", "Zoë", "/players/me"):
            # The release took a win's credit away for a hint that came two attempts later.
            read["answer"]["totals"]["abacostack"]["at_par"] += 1
        if read["path"].endswith("/results") and read["caller"] != "Zoë":  # She is the maker.
            hide_others_names(read["answer"])
        assert trimmed_to(read["answer"], answer) == read["answer"], read["path"]

    receipt = then["receipt"]
    again = clients[receipt["caller"]].post(
        receipt["path"], json=receipt["body"], headers={"Idempotency-Key": receipt["key"]}
    )
    assert (ok(again), again.headers["idempotency-replayed"]) == (receipt["answer"], "true")
    hint = ok(clients["Player two"].post(f"/games/{then['games']['kept lines']}/hint"))
    assert trimmed_to(then["hint"], hint) == then["hint"]

    won = 0
    for caller in then["tokens"]:  # A second token leads to the same games.
        client = clients[caller]
        for game in ok(client.get("/games"))["items"]:
            path = f"/games/{game['id']}"
            attempts = ok(client.get(f"{path}/attempts"))["items"]
            assert release.name != "0001" or {each["ended_at"] for each in attempts} == {None}
            if game["status"] != "playing":
                ok(client.post(f"{path}/reset"))
            elif game["move_count"]:
                ok(client.post(f"{path}/undo"))
            moves = ok(client.post(f"{path}/solution", json={"seconds": 0.1}))["moves"]
            played = ok(client.post(f"{path}/sequence", json={"moves": moves, "max_moves": 1000}))
            won += played["game"]["status"] == "solved"
        ok(client.post("/games", json={"puzzle": "hanoi"}), 201)
    assert won == len(then["games"])


@pytest.mark.parametrize("release", RELEASES[2:], ids=lambda folder: folder.name)
def test_stored_marks_need_no_game_and_no_closing_time_to_stand(opened):
    _, clients = opened
    maker = clients["Zoë"]
    paths = [
        f"/challenges/{each['id']}"
        for each in ok(maker.get("/challenges"))["items"]
        if each["mine"]
    ]
    before = [ok(maker.get(f"{path}/results")) for path in paths]
    assert any(each["solved"] for results in before for each in results["items"])
    for client in clients.values():
        for game in ok(client.get("/games"))["items"]:
            client.delete(f"/games/{game['id']}")
    for path in paths:
        ok(maker.patch(path, json={"closes_at": "2001-01-01T00:00Z"}))
    assert [ok(maker.get(f"{path}/results")) for path in paths] == before


@pytest.mark.parametrize("release", [RELEASES[2]], ids=["with challenges"])
def test_a_stored_challenge_gets_a_code_and_a_total(opened):
    _, clients = opened
    listed = (
        each for client in clients.values() for each in ok(client.get("/challenges"))["items"]
    )
    challenge, client = next(listed), clients["Player two"]
    assert ok(client.get(f"/challenges/{challenge['code']}"))["id"] == challenge["id"]
    assert ok(client.get(f"/challenges/{challenge['id']}/results"))["total"] == 2
