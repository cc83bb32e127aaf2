"""A challenge deals no puzzle twice that it need not."""

import pytest

from stackpar_puzzles.abacostack.dealing import Deal
from stackpar_puzzles.abacostack.rules import Size
from tests.support.together import Challenge

pytestmark = pytest.mark.any_database

SMALLEST = {"puzzle": "abacostack", "stacks": 2, "depth": 2}


def cards_of(maker, puzzles):
    return [item["card"]["code"] for item in Challenge(maker, puzzles).created["items"]]


def test_all_cards_of_a_size_are_dealt_before_one_comes_again(api):
    cards = cards_of(api, [SMALLEST] * 7)
    assert len(set(cards[:5])) == len(set(cards)) == 5


def test_an_item_does_not_take_the_only_card_of_a_later_one(api):
    named, only_one = {"puzzle": "abacostack", "card": "BB-AA"}, SMALLEST | {"par": 8}
    for _ in range(3):
        cards = cards_of(api, [SMALLEST, SMALLEST, SMALLEST, only_one, named])
        assert (len(set(cards)), cards[3:]) == (5, ["BA-AB", "BB-AA"])


def test_a_card_that_is_asked_for_by_name_or_seed_may_come_twice(api):
    cards = cards_of(api, [{"puzzle": "abacostack", "seed": 1}] * 2)
    assert cards[0] == cards[1]


@pytest.mark.parametrize(
    "deal", [Deal(Size(4, 4), "easy"), Deal(Size(2, 4), "hard"), Deal(Size(3, 3), par=8)], ids=str
)
def test_a_deal_knows_how_many_cards_it_can_give(deal):
    assert len({deal.card(str(seed)) for seed in range(300)}) == deal.choices
