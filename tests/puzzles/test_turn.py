import pytest

from stackpar_puzzles.hanoi.rules import create_board
from stackpar_puzzles.registry import PUZZLES
from stackpar_puzzles.text import quote, split_sequence
from stackpar_puzzles.turn import MAX_ATTEMPT_MOVES, play_turn
from tests.support.truth import card_of

START, CARD = card_of("AAA-BBB-CCC"), card_of("BAA-ABB-CCC")
SOLUTION = "1u 1l 2u 2l 1d 0r 1r 2d"


def turn(entries, **options):
    return play_turn(PUZZLES["abacostack"], START, CARD, entries.split(), **options)


def moves(played):
    return [step.move for step in played.applied]


def test_an_illegal_move_is_not_counted():
    played = turn("1d")
    assert (played.applied, played.rejected.reason, played.won) == ([], "no_bead_here", False)


@pytest.mark.parametrize(("bad", "reason"), [("1u", "position_occupied"), ("?", "malformed_move")])
def test_a_sequence_stops_at_its_first_refused_entry(bad, reason):
    played = turn(f"1U {bad} 2u 3u 1l 0r")
    assert moves(played) == ["1u"]
    assert (played.rejected.entry, played.rejected.reason) == (bad, reason)
    assert (played.skipped, played.ignored) == (["2u", "3u", "1l"], ["0r"])


def test_entries_past_the_limit_are_ignored_whatever_they_hold():
    played = turn("1u 1l 2u 2l 1d nonsense 9u")
    assert (len(played.applied), played.rejected, played.skipped) == (5, None, [])
    assert played.ignored == ["nonsense", "9u"]


def test_ending_on_the_goal_wins():
    assert turn(SOLUTION, max_moves=8).won


def test_passing_through_the_goal_does_not_win():
    assert not turn(f"{SOLUTION} 3u", max_moves=9).won


def test_being_cut_short_on_the_goal_wins():
    assert turn(f"{SOLUTION} 3d 3u", max_moves=10).won


def test_hanoi_reads_a_thousand_entries():
    played = play_turn(PUZZLES["hanoi"], create_board(3), create_board(3, 2), ["01", "10"] * 501)
    assert (len(played.applied), len(played.ignored)) == (1000, 2)


def test_an_attempt_has_a_limit():
    played = turn("1u 1d 1u", move_count=MAX_ATTEMPT_MOVES - 1)
    assert (moves(played), played.rejected.reason) == (["1u"], "attempt_too_long")


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        (" ,1u,1l;2u\t2l\r\n1d\u00a0\u00a00r ; ", ["1u", "1l", "2u", "2l", "1d", "0r"]),
        ("0 > 2, 0 -> 1 2>1 -1 > 2 02", ["0 > 2", "0 -> 1", "2>1", "-1 > 2", "02"]),
        ("0>2x 0>1>2", ["0>2x", "0>1>2"]),
        (" ;, ", []),
    ],
)
def test_a_string_is_split_into_entries(text, entries):
    assert split_sequence(text) == entries


@pytest.mark.parametrize(
    ("entry", "shown"),
    [
        ("a\0\n\ud800é", r"a\x00\n\ud800é"),
        ({"to": None}, '{"to": null}'),
        ("x" * 64, "x" * 64),
        ("x" * 65, "x" * 63 + "…"),
    ],
)
def test_an_entry_is_quoted_short_and_printable(entry, shown):
    assert quote(entry) == shown
