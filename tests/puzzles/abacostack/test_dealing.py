from collections import Counter
from datetime import date

import pytest

from stackpar_puzzles.abacostack.dealing import daily_seed, deal, deal_another
from stackpar_puzzles.abacostack.difficulty import DIFFICULTIES, difficulty_of, par_band
from stackpar_puzzles.abacostack.notation import card_code
from stackpar_puzzles.abacostack.par_tables import TABLED_SIZES, highest_par
from stackpar_puzzles.abacostack.rules import SIZES, Size, is_reachable, start_board, wrong_beads
from tests.support.truth import card_of


# Clients rely on these in every release. If one fails, mend the code and leave the card.
@pytest.mark.parametrize(
    ("size", "difficulty", "seed", "code"),
    [
        (Size(3, 3), None, "42", "BCA-BAC-CAB"),
        (Size(3, 3), "easy", "42", "CAA-BBB-ACC"),
        (Size(2, 4), "hard", "lunch", "ABBA-BAAB"),
        (Size(4, 3), "medium", "café", "ACA-DBC-BDA-BCD"),
        (Size(5, 2), None, "", "BA-BA-EC-CE-DD"),
        (Size(4, 4), "easy", "42", "DAAA-CBBB-BCCC-ADDD"),
        (Size(5, 3), "medium", "42", "ACA-ECB-DBC-DED-ABE"),
        (Size(5, 4), None, "42", "DDBD-ABAE-DBAC-BECC-ACEE"),
        (Size(5, 4), "hard", "daily:2027-01-02", "ECCC-DDED-BDBA-CEBA-EBAA"),
    ],
)
def test_a_seed_always_deals_the_same_card(size, difficulty, seed, code):
    assert card_code(deal(size, difficulty, seed)) == code


def test_the_daily_seed_and_the_next_seed_stay_the_same():
    assert daily_seed(date(2027, 1, 2)) == "daily:2027-01-02"
    assert deal_another(deal(Size(3, 3), None, "42"), None, "42")[1] == "357cbce188b50f63"


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("difficulty", [*DIFFICULTIES, None])
def test_a_dealt_card_is_solvable_and_as_hard_as_asked(size, difficulty):
    for seed in range(20):
        card = deal(size, difficulty, str(seed))
        assert wrong_beads("".join(card.stacks), size) is None
        assert is_reachable(start_board(size), card)
        assert difficulty_of(card) in ([difficulty] if difficulty else DIFFICULTIES)


@pytest.mark.parametrize(
    ("size", "difficulty", "cards"), [(Size(2, 4), None, 19), (Size(4, 4), "easy", 23)]
)
def test_dealing_is_uniform(size, difficulty, cards):
    dealt = Counter(deal(size, difficulty, str(seed)) for seed in range(200 * cards))
    assert len(dealt) == cards
    chi_squared = sum((count - 200) ** 2 / 200 for count in dealt.values())
    assert chi_squared < 2.5 * cards


@pytest.mark.parametrize("size", TABLED_SIZES, ids=str)
def test_the_bands_are_thirds_and_a_par_on_a_cut_is_in_the_lower(size):
    span = highest_par(size) - 8
    for par in range(8, highest_par(size) + 1, 2):
        expected = DIFFICULTIES[sum(3 * (par - 8) > cut * span for cut in (1, 2))]
        assert [level for level in DIFFICULTIES if par in par_band(size, level)] == [expected]


@pytest.mark.parametrize(
    ("code", "difficulty"),
    [
        ("AAA-BBB-CCC", None),
        ("BBBB-AAAA", None),
        ("ABC-ACB-CAB", "hard"),
        ("AAAA-BBBB-CCCC-DDDD", None),
        ("BAAA-ABBB-CCCC-DDDD", "easy"),
        ("ABAA-ABBB-CCCC-DDDD", "medium"),
        ("AABA-ABBB-CCCC-DDDD", "hard"),
        ("AAB-ABB-CCC-DDD-EEE", "hard"),
    ],
)
def test_difficulty(code, difficulty):
    assert difficulty_of(card_of(code)) == difficulty


def test_another_card_differs_where_there_is_one():
    for seed in map(str, range(30)):
        card = deal(Size(2, 2), "hard", seed)
        another, next_seed = deal_another(card, "hard", seed)
        assert card != another == deal(Size(2, 2), "hard", next_seed)
    only = deal(Size(2, 2), "easy", "")
    assert deal_another(only, "easy", "")[0] == only
