"""Reviews, held to a plain search and to games whose distances are known."""

import random
from dataclasses import replace
from functools import cache
from itertools import count, pairwise
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import start_board
from stackpar_puzzles.hanoi.puzzle import HANOI
from stackpar_puzzles.hanoi.rules import create_board
from stackpar_puzzles.line import Line, replay
from stackpar_puzzles.review.distance_graph import DistanceGraph
from stackpar_puzzles.review.playing import MAX_MOVES, TooManyMoves
from stackpar_puzzles.review.verdict import Submission, review
from tests.support.play import board_after, solving_with
from tests.support.shortcut import BEATABLE_CARD, SHORTCUT
from tests.support.truth import breadth_first, card_of, read_table

GOALS = [
    *((ABACOSTACK, card_of(code)) for code in ("BA-AB", "BAB-ABA", "BABA-ABAB", "CB-CA-AB")),
    *((HANOI, create_board(blocks, peg)) for blocks, peg in ((1, 2), (3, 1), (5, 2))),
]


@cache
def distances(puzzle, goal):
    return dict(breadth_first(puzzle, goal))


@st.composite
def games(draw):
    """From any board, with moves that are now good and now random."""
    puzzle, goal = draw(st.sampled_from(GOALS))
    truth, chance = distances(puzzle, goal), random.Random(draw(st.integers()))
    boards, moves, care = [chance.choice(list(truth))], [], chance.random()
    for _ in range(draw(st.integers(0, 40))):
        after = {
            move: puzzle.rules.play(boards[-1], move)
            for move in puzzle.rules.legal_moves(boards[-1])
        }
        best = min(after, key=lambda move: truth[after[move]])
        moves.append(best if chance.random() < care else chance.choice(list(after)))
        boards.append(after[moves[-1]])
    return puzzle, goal, boards, [str(move) for move in moves]


def check_claims(puzzle, goal, boards, found):
    """Whatever a review says is true, however much it could prove."""
    truth = distances(puzzle, goal)

    def after(board, move):
        return truth[board_after(puzzle, board, move)]

    claims = [(found.par, truth[boards[0]]), (found.left, truth[boards[-1]])]
    claims += [(option.left, after(boards[-1], option.move)) for option in found.options]
    for judged, (before, board) in zip(found.steps, pairwise(boards), strict=True):
        claims.append((judged.left, truth[board]))
        assert judged.lost in (None, 1 + truth[board] - truth[before])
        assert (judged.better is not None) == bool(judged.lost and before != goal)
        assert judged.better is None or after(before, judged.better) == truth[before] - 1
    assert all(par.lower_bound <= distance <= par.length for par, distance in claims)
    assert found.first_mistake == next((each.number for each in found.steps if each.lost), None)
    assert (found.board, found.solved) == (boards[-1], boards[-1] == goal)
    if found.exact:
        assert all(par.optimal for par, _ in claims)
        assert found.lost == sum(each.lost for each in found.steps)


@settings(max_examples=150)
@given(games())
def test_a_review_agrees_with_a_plain_search(game):
    puzzle, goal, boards, moves = game
    found = review(puzzle, Submission(boards[0], goal, moves, seconds=600, with_options=True))
    assert found.exact
    check_claims(puzzle, goal, boards, found)
    lengths = [option.left.length for option in found.options]
    assert (lengths, len(lengths)) == (sorted(lengths), len(puzzle.rules.legal_moves(boards[-1])))


@given(games(), st.integers(0, 30))
def test_a_review_that_is_cut_short_says_nothing_false(game, patience):
    puzzle, goal, boards, moves = game
    looks, submission = count(), Submission(boards[0], goal, moves, seconds=600, with_options=True)
    found = review(puzzle, submission, stop=lambda: next(looks) >= patience)
    check_claims(puzzle, goal, boards, found)


@given(games(), st.sampled_from(["{move}", "{number}. {move}", "- {move}"]))
def test_a_listing_gives_the_review_of_its_moves(game, form):
    puzzle, goal, boards, moves = game
    lines = (form.format(number=number, move=move) for number, move in enumerate(moves, start=1))
    as_list = Submission(boards[0], goal, moves, seconds=600)
    of_text, of_list = (
        review(puzzle, replace(as_list, moves="\r\n".join(lines))),
        review(puzzle, as_list),
    )
    assert replace(of_text, read_as=of_list.read_as) == of_list


def test_known_games_are_judged_exactly_with_far_fewer_searches_than_moves():
    searches, moves = count(), 0

    def counted(*arguments, **options):
        next(searches)
        return ABACOSTACK.solver.solve(*arguments, **options)

    for row in read_table("games"):
        card = card_of(row["card"])
        submission = Submission(start_board(card.size), card, row["moves"].split(), seconds=600)
        found = review(solving_with(ABACOSTACK, counted), submission)
        lefts = [found.par.length, *(step.left.length for step in found.steps)]
        assert (lefts, found.exact) == (list(map(int, row["distances"].split())), True)
        moves += found.move_count
    assert next(searches) < moves / 3


def test_without_proofs_no_move_is_called_a_mistake_and_the_best_line_is_kept():
    card = card_of(BEATABLE_CARD)
    start = start_board(card.size)
    known = [replay(ABACOSTACK, start, SHORTCUT, lower_bound=0)]
    submission = Submission(start, card, ["1u", "1d", "2u"], known=known)
    found = review(ABACOSTACK, submission, stop=lambda: True)
    assert (found.exact, found.first_mistake, found.par.optimal) == (False, None, False)
    assert [(step.lost, step.better) for step in found.steps] == [(None, None)] * 3
    assert found.par.length == len(found.lines[0].moves) <= len(SHORTCUT)
    assert replay(ABACOSTACK, start, found.lines[0].moves, 0).steps[-1].board == card


def test_on_a_large_card_neither_time_nor_what_is_known_changes_a_score():
    card = card_of(BEATABLE_CARD)
    start = start_board(card.size)
    reference = Line.of(start, ABACOSTACK.solver.solve(start, card, None)).moves
    known, moves = [replay(ABACOSTACK, start, SHORTCUT, lower_bound=0)], ["1u", "1d", *reference]
    ways = [{"seconds": 0}, {"seconds": 0.3}, {"seconds": 0, "known": known}]
    scores = {review(ABACOSTACK, Submission(start, card, moves, **way)).score for way in ways}
    assert scores == {len(reference) / len(moves)}
    assert len(SHORTCUT) < len(reference)
    assert review(ABACOSTACK, Submission(start, card, list(SHORTCUT), seconds=0)).score == 1


def test_an_answer_of_endless_lines_is_not_read(monkeypatch):
    monkeypatch.setattr("stackpar_puzzles.listings.lines.MAX_LINES", 3)
    ends = create_board(1), create_board(1, 2)
    verdicts = [review(HANOI, Submission(*ends, "Hmm\n" * n + "0>2")).verdict for n in (2, 3)]
    assert verdicts == ["shortest", "unreadable"]


@pytest.mark.parametrize("as_text", [False, True])
def test_too_many_moves_are_refused(as_text):
    moves = ["0>1"] * (MAX_MOVES + 1)
    ends = create_board(3), create_board(3, 2)
    with pytest.raises(TooManyMoves, match="100,000"):
        review(HANOI, Submission(*ends, "\n".join(moves) if as_text else moves))


@pytest.mark.parametrize("code", ["DDD-BBC-CCB-AAA", BEATABLE_CARD], ids=["quick", "slow"])
def test_a_review_ends_at_its_deadline(code, monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    for module in ("stackpar_puzzles.review.verdict", "stackpar_puzzles.review.scheduler"):
        monkeypatch.setattr(f"{module}.time", clock)

    def search_in_vain(start, goal, seconds, stop, known):
        assert 0 < seconds <= 2.001 - clock.now
        clock.now += min(seconds, 0.125)
        return replace(
            Line.of(start, known or ABACOSTACK.solver.solve(start, goal, None)), lower_bound=1
        )

    card = card_of(code)
    board, moves, chance = start_board(card.size), [], random.Random(1)
    for _ in range(100):
        moves.append(chance.choice(ABACOSTACK.rules.legal_moves(board)))
        board = ABACOSTACK.rules.play(board, moves[-1])
    submission = Submission(start_board(card.size), card, list(map(str, moves)), seconds=2)
    assert not review(solving_with(ABACOSTACK, search_in_vain), submission).exact
    assert clock.now > 1.9, "and not before"


def test_a_path_that_was_read_before_takes_a_shortcut_that_is_found_later():
    start, middle, goal = (create_board(1, peg) for peg in range(3))
    graph, paths = DistanceGraph(HANOI, goal), []
    for walk in [start, middle, goal], [start, goal]:
        graph.add_walk(walk)
        paths.append(Line.of(start, graph.solution(start)).moves)
    assert paths == [["0>1", "1>2"], ["0>2"]]


def test_a_proof_that_happens_to_be_known_changes_no_score_on_a_large_card():
    card = card_of(BEATABLE_CARD)
    start, moves = start_board(card.size), ["1u", "1d", *SHORTCUT]
    proven = replay(ABACOSTACK, start, SHORTCUT, lower_bound=len(SHORTCUT))
    without, with_proof = (
        review(ABACOSTACK, Submission(start, card, moves, seconds=0.1, known=known))
        for known in ([], [proven])
    )
    assert (without.par.optimal, with_proof.par.optimal) == (False, True)
    assert without.score == with_proof.score
