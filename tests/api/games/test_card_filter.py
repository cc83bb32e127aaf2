"""Listing the games on some cards."""

from itertools import permutations

import pytest

from stackpar_api.games import listing
from tests.support.calls import FIRST_CARD, Game, every_item, ok, pointers, problem

CARDS = [FIRST_CARD, "BA-AB", "ABC-ACB-CAB"]


def test_the_games_on_some_cards_come_newest_first_through_every_page(api, new_player):
    Game(new_player(), card=FIRST_CARD)
    games = [Game(api, card=card) for card in CARDS * 3]
    Game(api, "hanoi")
    for game in games[:4]:
        ok(game.post("quit"))

    def listed(**query):
        ids = [game.created["id"] for game in games]
        return [ids.index(game["id"]) for game in every_item(api, "/games", limit=2, **query)]

    assert listed(card=FIRST_CARD) == listed(card=["baa-abb-ccc", FIRST_CARD]) == [6, 3, 0]
    assert (
        listed(card=CARDS[:2]) == listed(card=CARDS[:2], puzzle="abacostack") == [7, 6, 4, 3, 1, 0]
    )
    assert listed(card=CARDS[:2], status="quit") == [3, 1, 0]
    assert listed(card=CARDS, puzzle="hanoi") == listed(card="BB-AA") == []


def test_a_hundred_cards_can_be_named_and_no_more(api):
    tasks = ok(api.get("/tasks?puzzle=abacostack&stacks=5&depth=4&count=100"))["items"]
    cards = [FIRST_CARD, *(task["setup"]["card"] for task in tasks)]
    game = Game(api)
    assert ok(api.get("/games", params={"card": cards[:100]}))["items"] == [game.created]
    refusal = api.get("/games", params={"card": cards})
    assert pointers(refusal) == ["/card"]
    assert refusal.json()["detail"].endswith("at most 100 items, not 101.")


@pytest.mark.any_database
@pytest.mark.parametrize("card", ["AAB-BBB", "", f"{FIRST_CARD},{FIRST_CARD}"])
def test_what_is_no_card_is_refused(api, card):
    problem(api.get("/games", params={"card": card}), 422, "invalid_card")


def test_no_count_of_cards_makes_a_statement_of_its_own(api):
    game, cards = Game(api), sorted({"".join(each) for each in permutations("AAABBBCCC")})
    cards = [FIRST_CARD, *(f"{each[:3]}-{each[3:6]}-{each[6:]}" for each in cards[1:100])]
    listing._newest.cache_clear()
    for count in (1, 2, 3, 10, 11, 12, 57, 100):
        assert ok(api.get("/games", params={"card": cards[:count]}))["items"] == [game.created]
    assert listing._newest.cache_info().currsize == 3
