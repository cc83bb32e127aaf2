"""Dealing sets of tasks from each kind of deck."""

from collections import Counter
from hashlib import sha256

import pytest

from stackpar_puzzles.abacostack.dealing import CardDeck
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import Size
from stackpar_puzzles.hanoi.decks import deck_of
from stackpar_puzzles.hanoi.puzzle import HANOI
from stackpar_puzzles.hanoi.rules import create_board
from stackpar_puzzles.review.playing import MAX_MOVES
from stackpar_puzzles.tasks import NoSuchPars, Order, TooFewTasks, deal_tasks, prompt_of
from tests.support.reviewing import outcome
from tests.support.truth import breadth_first

CARDS, LARGE_CARDS = CardDeck(Size(3, 3)), CardDeck(Size(5, 4))


def pars_of(deck, **order):
    return [task.par for task in deal_tasks(deck, Order("a seed", **order))]


@pytest.mark.parametrize(("blocks", "pegs"), [(1, 3), (6, 3), (4, 4), (4, 5)])
def test_all_of_a_size_is_every_board_once_with_its_true_distance(blocks, pegs):
    goal = create_board(blocks, pegs - 1, pegs)
    tasks = deal_tasks(deck_of(blocks, pegs), Order("all", pegs**blocks - 1))
    assert {task.goal for task in tasks} == {goal}
    assert {goal: 0} | {task.start: task.par for task in tasks} == dict(breadth_first(HANOI, goal))


def test_boards_are_found_all_over_a_large_table():
    tasks = deal_tasks(deck_of(9, 4), Order("far", 1000))
    assert len(set(tasks)) == 1000
    assert [HANOI.solver.solve(start, goal, None).par.length for start, goal, _ in tasks] == [
        task.par for task in tasks
    ]


@pytest.mark.parametrize(("size", "count"), [(Size(2, 4), 19), (Size(3, 3), 1000)])
def test_cards_differ_and_come_easiest_first_with_their_par(size, count):
    tasks = deal_tasks(CardDeck(size), Order("cards", count))
    assert len({task.goal for task in tasks}) == count
    pars = [ABACOSTACK.solver.known_par(task.start, task.goal) for task in tasks]
    assert [task.par for task in tasks] == pars == sorted(pars)


def test_pars_are_spread_evenly_and_one_that_runs_out_is_passed_over():
    assert pars_of(deck_of(5, 3), count=4) == [1, 11, 21, 31]
    assert pars_of(deck_of(5, 3), count=1) == [16]
    assert pars_of(CARDS, count=6, min_par=19, max_par=25) == [20, 20, 22, 22, 24, 24]
    # Of three blocks, two boards each have par 1, 2 and 4, eight have 7, and four each the rest.
    assert Counter(pars_of(deck_of(3, 3), count=23)) == {1: 2, 2: 2, 3: 4, 4: 2, 5: 4, 6: 4, 7: 5}


def test_the_default_is_ten_or_all_there_are_and_more_is_refused():
    assert (len(pars_of(CARDS)), len(pars_of(CardDeck(Size(2, 2))))) == (10, 5)
    with pytest.raises(TooFewTasks, match="are only 5 such tasks"):
        pars_of(CardDeck(Size(2, 2)), count=6)


def test_no_task_is_longer_than_a_review_takes():
    for limit in (None, 10**9):
        assert pars_of(deck_of(20, 3), count=2, max_par=limit) == [1, MAX_MOVES]


def test_a_reply_may_repeat_what_its_prompt_says_of_the_tags():
    request = prompt_of("a puzzle", [], "").rpartition("\n")[-1]
    assert outcome(f"<answer>0>2</answer>\n{request}", blocks=1, answer="last") == ("shortest", 1)


def test_large_cards_differ_and_have_no_par():
    tasks = deal_tasks(LARGE_CARDS, Order("large", 1000))
    assert (len({task.goal for task in tasks}), {task.par for task in tasks}) == (1000, {None})
    assert deal_tasks(LARGE_CARDS, Order("large", 3)) == tasks[:3]
    assert all(start != card for start, card in LARGE_CARDS.ends_at(0, [0]))


@pytest.mark.parametrize(
    ("deck", "order", "field", "words"),
    [
        (CARDS, {"min_par": 55}, "min_par", "above 54"),
        (CARDS, {"max_par": 7}, "max_par", "below 8"),
        (CARDS, {"min_par": 21, "max_par": 21}, "min_par", "nearest are 20 and 22"),
        (deck_of(20, 3), {"min_par": 100_001}, "min_par", "above 100,000"),
        (LARGE_CARDS, {"min_par": 0}, "min_par", "take a search"),
        (LARGE_CARDS, {"max_par": 90}, "max_par", "take a search"),
    ],
)
def test_pars_that_no_task_has_are_refused(deck, order, field, words):
    with pytest.raises(NoSuchPars, match=words) as refused:
        pars_of(deck, **order)
    assert refused.value.field == field


@pytest.mark.parametrize(
    ("puzzle", "deck", "digest"),
    [
        (ABACOSTACK, CARDS, "fddb7b1e53a3"),
        (ABACOSTACK, CardDeck(Size(4, 3)), "4611b4471054"),
        (ABACOSTACK, LARGE_CARDS, "a3a9e8679d01"),
        (HANOI, deck_of(6, 3), "795e19c4b7b5"),
        (HANOI, deck_of(20, 3), "92d89791d0c0"),
        (HANOI, deck_of(9, 4), "4b0890abcf66"),
        (HANOI, deck_of(5, 5), "c7bcad5d319d"),
    ],
)
def test_a_seed_deals_what_it_always_has(puzzle, deck, digest):
    """People have stored these seeds, so a change here breaks a promise."""
    orders = Order("week 1"), Order("Zoë", 1), Order("42", 300)
    tasks = [task for order in orders for task in deal_tasks(deck, order)]
    text = " ".join(
        f"{puzzle.notation.encode(start)} {puzzle.notation.encode(goal)}"
        for start, goal, _ in tasks
    )
    assert sha256(text.encode()).hexdigest()[:12] == digest
