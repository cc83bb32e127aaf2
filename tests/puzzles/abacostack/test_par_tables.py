from collections import Counter

import pytest

from scripts.make_par_tables import count_positions, enumerate_positions
from stackpar_puzzles.abacostack import par_tables
from stackpar_puzzles.abacostack.par_tables import IMPOSSIBLE, TABLED_SIZES, card_at, rank_of, table
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import Size, is_reachable, start_board
from tests.support.truth import breadth_first, card_of, read_table

CENSUS = {row["size"]: row for row in read_table("census")}


def test_the_census_and_the_tables_cover_the_same_sizes():
    assert set(map(str, TABLED_SIZES)) == set(CENSUS)


@pytest.mark.parametrize("size", TABLED_SIZES, ids=str)
def test_each_table_matches_the_census(size):
    row = CENSUS[str(size)]
    pars = Counter(table(size))
    assert pars.total() == int(row["cards"])
    assert pars.total() - pars.pop(IMPOSSIBLE, 0) == int(row["solvable_cards"])
    assert " ".join(f"{par}:{pars[par]}" for par in sorted(pars)) == row["cards_by_par"]
    hardest = par_tables.tabled_par(start_board(size), card_of(row["a_hardest_card"]))
    assert hardest == par_tables.highest_par(size) == int(row["highest_par"])


@pytest.mark.parametrize(
    "size", [size for size in TABLED_SIZES if size.stacks * size.depth <= 9], ids=str
)
def test_the_small_tables_can_be_made_again(size):
    progress = []
    found = enumerate_positions(size, progress.append)
    assert found.pars == table(size)
    assert found.reachable == sum(progress) == int(CENSUS[str(size)]["reachable"])
    assert count_positions(size) == int(CENSUS[str(size)]["positions"])


def test_the_sample_cards_have_their_par():
    for row in read_table("cards"):
        card = card_of(row["card"])
        par = par_tables.tabled_par(start_board(card.size), card)
        assert (-1 if par is None else par) == int(row["par"])
        assert is_reachable(start_board(card.size), card) == (par is not None)


def test_a_table_agrees_with_a_plain_search():
    start = start_board(Size(3, 2))
    distances = dict(breadth_first(ABACOSTACK, start))
    assert [distances[card_at(start.size, rank)] for rank in range(90)] == list(table(start.size))


def test_ranks_number_the_cards_in_alphabetical_order():
    cards = [card_at(Size(3, 3), rank) for rank in range(1680)]
    assert cards == sorted(set(cards))
    assert list(map(rank_of, cards)) == list(range(1680))
