"""A lower bound that a solution beats is never answered, and is withdrawn where it was stored."""

import pytest
from alembic import command
from sqlalchemy import delete, select, update

from stackpar_api.database import dialects
from stackpar_api.database.migrate import alembic_config, connect
from stackpar_api.settings import read_database_url
from stackpar_api.solver import child, process
from tests.support.calls import FIRST_SOLUTION, LARGE_CARD, Game, ok
from tests.support.database import connected
from tests.support.service import Service
from tests.support.shortcut import BEATABLE_CARD, SHORTCUT
from tests.support.tables import BEST_LINES, GAMES, LINES

REQUEST = {"puzzle": "abacostack", "card": BEATABLE_CARD, "seconds": 0.1}
GOAL = f"......./{BEATABLE_CARD}"


def store_bound(database_url, bound):
    with connected(database_url) as connection:
        of_card = select(GAMES.c.number).filter_by(goal=GOAL)
        connection.execute(update(LINES).where(LINES.c.game.in_(of_card)).values(lower_bound=bound))
        connection.execute(update(GAMES).filter_by(goal=GOAL).values(par_lower_bound=bound))
        connection.execute(update(BEST_LINES).filter_by(goal=GOAL).values(lower_bound=bound))


def highest_stored_bound(database_url):
    queries = [
        select(GAMES.c.par_lower_bound).filter_by(goal=GOAL),
        select(LINES.c.lower_bound).join(GAMES).where(GAMES.c.goal == GOAL),
        select(BEST_LINES.c.lower_bound).filter_by(goal=GOAL),
    ]
    with connected(database_url, writing=False) as connection:
        return max(bound for query in queries for bound in connection.scalars(query))


@pytest.fixture
def misled(server, api):
    """Two games of a card whose par is said to be proven, though a shortcut beats it."""

    def forget_the_card():
        with connected(server.database_url) as connection:
            connection.execute(delete(BEST_LINES).filter_by(goal=GOAL))
            connection.execute(delete(GAMES).filter_by(goal=GOAL))

    forget_the_card()
    games = [Game(api, card=BEATABLE_CARD) for _ in range(2)]
    store_bound(server.database_url, games[0].created["par"]["length"])
    assert games[0].now()["par"]["optimal"]
    yield games
    forget_the_card()


def win(game):
    return game.play(SHORTCUT)["par"]


def review_elsewhere(game):
    return ok(game.client.post("/reviews", json=REQUEST | {"moves": SHORTCUT}))["par"]


def ask_for_a_hint_near_the_end(game):
    game.play(SHORTCUT[:-2])
    return ok(game.post("hint"))["game"]["par"]


@pytest.mark.parametrize("beat", [win, review_elsewhere, ask_for_a_hint_near_the_end])
def test_a_solution_that_beats_a_proof_withdraws_it_for_everyone(server, api, misled, beat):
    player, bystander = misled
    par = beat(player)
    assert par["lower_bound"] <= par["length"] == len(SHORTCUT)
    assert ok(api.get(f"/cards/{BEATABLE_CARD}"))["par"] == par
    assert (bystander.now()["par"]["optimal"], bystander.now()["version"]) == (False, 2)
    assert highest_stored_bound(server.database_url) <= len(SHORTCUT)
    assert ok(bystander.post("hint"))["moves_left"] == len(SHORTCUT)


def test_a_lower_false_bound_does_not_outlast_two_refutations(server, api, misled):
    player, bystander = misled
    length = player.created["par"]["length"]
    with connected(server.database_url) as connection:
        # As if the first par were four moves longer, and an older game had a lower bound.
        detour = BEST_LINES.c.moves.concat(" 1u 1d" * 2)
        connection.execute(
            update(BEST_LINES).filter_by(goal=GOAL).values(moves=detour, lower_bound=length + 4)
        )
    Game(api, card=BEATABLE_CARD).play(["1u", "1d"] * ((length - len(SHORTCUT)) // 2) + SHORTCUT)
    review_elsewhere(player)
    assert bystander.now()["par"]["lower_bound"] <= len(SHORTCUT)


def test_a_review_withdraws_a_false_proof_from_the_line_that_hints_follow(server, api):
    game = Game(api)
    game.play("3u")
    ok(game.post("hint"))
    with connected(server.database_url) as connection:
        of_game = select(GAMES.c.number).filter_by(id=game.created["id"]).scalar_subquery()
        longer = " ".join(["3d", "1u", "1r", "2l", *FIRST_SOLUTION[1:]])
        connection.execute(
            update(LINES).filter_by(game=of_game).values(moves=longer, lower_bound=11)
        )
    assert ok(game.post("review"))["moves_left"] == 9
    assert ok(game.post("solution"))["length"] == 9


def test_the_solver_is_told_once_to_distrust_its_tables(server, api, misled, monkeypatch):
    sent = []
    monkeypatch.setattr(process, "send", lambda *to: sent.append(to[1]) or child.send(*to))
    search = {"puzzle": "abacostack", "card": LARGE_CARD, "seconds": 0.1}
    ok(api.post("/solutions", json=search))
    sent.clear()
    win(misled[0])
    for _ in range(2):
        ok(api.post("/solutions", json=search))
    assert [message == child.DISTRUST for _, message in sent] == [True, False, False]


def test_a_bound_above_its_own_solution_is_never_answered(server, api, misled):
    game, _ = misled
    store_bound(server.database_url, 200)
    lesson = {"name": "Lesson", "puzzles": [{"puzzle": "abacostack", "card": BEATABLE_CARD}]}
    pars = [
        game.now()["par"],
        ok(api.get(f"/cards/{BEATABLE_CARD}"))["par"],
        ok(api.post("/challenges", json=lesson), 201)["items"][0]["par"],
        Game(api, card=BEATABLE_CARD).created["par"],
    ]
    assert {(par["lower_bound"], par["optimal"]) for par in pars} == {(0, False)}
    solution = ok(game.post("solution", seconds=0.1))
    assert 0 < solution["lower_bound"] <= min(solution["length"], len(SHORTCUT))


def test_an_upgrade_repairs_what_the_last_release_stored(new_database):
    url = new_database()
    with Service(url) as server, server.client() as guest:
        misled, won = (Game(guest, card=BEATABLE_CARD) for _ in range(2))
        ok(misled.post("hint"))
        won.play(SHORTCUT)
        sound = [Game(guest, card=LARGE_CARD).created, Game(guest, "hanoi", blocks=4).created]
        sound.append(Game(guest, "hanoi", start=[[1], [], [2, 3, 4]]).created)
        version = misled.now()["version"]
    store_bound(url, misled.created["par"]["length"])
    with connect(read_database_url(url)) as connection:
        config = alembic_config()
        config.attributes["connection"] = connection
        dialects.begin_migration(connection)
        command.downgrade(config, "0004")
        connection.commit()
    with Service(url) as server, server.client() as guest:
        assert highest_stored_bound(url) == 0
        repaired = ok(guest.get(misled.path))
        assert (repaired["par"]["optimal"], repaired["version"]) == (False, version + 1)
        assert [ok(guest.get(f"/games/{game['id']}")) for game in sound] == sound
        assert ok(guest.get(f"/cards/{LARGE_CARD}"))["par"] == sound[0]["par"]
