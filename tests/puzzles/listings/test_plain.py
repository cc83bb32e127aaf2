"""The short way through a bare list gives just what the long way does."""

import random

import pytest

from stackpar_puzzles.listings import listing
from tests.support.reviewing import judged

HANOI = [
    *(
        "{1}>{2}",
        "{1} {2}",
        "{1}{2}",
        "[{0}, {1}, {2}],",
        "({1}, {2}",
        "{3} {1}>{2}",
        "{3} {4} {5}",
    ),
    *("{3}. {4} to {5}", "Step {0}: {4}->{5}", "- from: {4} to {5}", "```{1}>{2}", "{0} {4} {5}"),
    *("Move disk {0} from Peg {1} to Peg {2}", '{{"from": {1}, "to": {2}', "{1}>{2} {2}>{1}"),
    *("Then take it from {4} to {5}.", "Von {4} nach {5}", "| {3} | {4} | {5} |", "", "undo"),
]
SHORTEST = [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)]


def hanoi_text(chance):
    usual, lines = chance.choice(HANOI), []
    for number, (block, source, target) in enumerate(SHORTEST[: chance.randint(1, 9)], start=1):
        form = usual if chance.random() < 0.93 else chance.choice(HANOI)
        target = target if chance.random() < 0.95 else chance.randrange(4)
        number += chance.random() < 0.05
        lines.append(form.format(block, source, target, number, "ABC"[source], "ABCD"[target]))
    lines += ["0>2", "0>1"] * (chance.random() < 0.1)  # The list begins again, in another form.
    return chance.choice(["\n", "\n", " \n\t", " ", ", "]).join(lines)


def abacostack_text(chance):
    form, moves = (
        chance.choice(["{}{}", "{} {}", "Move {} {}"]),
        ["1u", "1l", "2u", "2l", "1d", "0r", "1r", "2d"],
    )
    moves = [move if chance.random() < 0.95 else chance.choice(["9u", "1x"]) for move in moves]
    return chance.choice(["\n", " ", ", "]).join(form.format(*move) for move in moves)


@pytest.mark.parametrize(
    ("text_of", "setup", "rounds"),
    [(hanoi_text, {"blocks": 3}, 1500), (abacostack_text, {"card": "BA-AB"}, 100)],
)
def test_both_ways_agree(text_of, setup, rounds, monkeypatch):
    chance, short_way, taken = random.Random(1), listing.bare_run, []
    frames = ["{}", "Here:\n<answer>\n\n{}\n</answer>", "moves = [\n{}\n]"]
    texts = [chance.choice(frames).format(text_of(chance)) for _ in range(rounds)]

    def watched(*arguments):
        taken.append(short_way(*arguments))
        return taken[-1]

    monkeypatch.setattr(listing, "bare_run", watched)
    short = [judged(text, **setup) for text in texts]
    monkeypatch.setattr(listing, "bare_run", lambda *_: None)
    assert [text for text, e in zip(texts, short, strict=True) if judged(text, **setup) != e] == []
    assert sum(map(bool, taken)) > rounds / 10
