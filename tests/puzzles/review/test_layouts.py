"""Never silently wrong: known lists are printed in many layouts, and judged with no option."""

import random
import re
from itertools import zip_longest
from typing import NamedTuple

import pytest

from puzzles.abacostack.puzzle import ABACOSTACK
from puzzles.abacostack.rules import start_board
from puzzles.hanoi.puzzle import HANOI
from puzzles.hanoi.rules import create_board
from tests.support.calls import FIRST_CARD
from tests.support.reviewing import judged
from tests.support.truth import card_of

WINS = ("shortest", "solved")
OPTION = re.compile("`(after|answer|template|peg_names|other_lines|first_peg)`")


class Wording(NamedTuple):
    """`{a}` and `{b}` are the pegs, `{k}` the block, `{n}` the count and `{board}` the board."""

    line: str
    pegs: tuple = ("0", "1", "2")
    first_block: int = 1

    @property
    def options(self):
        """What a teacher would say of it."""
        block = "{block}" if self.first_block == 1 else "{*}"
        fields = {"a": "{from}", "b": "{to}", "k": block, "n": "{*}", "board": "{*}"}
        return {"template": self.line.format(**fields), "peg_names": list(self.pegs)}


LETTERS, FROM_ONE = tuple("ABC"), tuple("123")
WORDINGS = [
    *map(Wording, ("{a}>{b}", "{a} {b}", "{a},{b}", "[{k}, {a}, {b}]", "{n}. ({a}, {b})")),
    *map(Wording, ("{n} {a} {b}", "{n},{k},{a},{b}", "{a} -> {b}   {board}", "{a},{b},{k}")),
    *map(Wording, ("{n},{a},{b},{board}", "{a} {b} {board}", "{n}\t{a}>{b}\t{board}")),
    Wording("Move disk {k} from {a} to {b}", LETTERS),
    Wording("Move disk {k} from {a} to {b}", ("src", "aux", "dst")),
    Wording("Move disk {k} from {a} to {b}", ("S", "A", "D")),
    Wording("Move disk {k} from peg {a} to peg {b}", FROM_ONE),
    Wording("Move disk {k} from peg {a} to peg {b}", first_block=0),
    Wording("Move {n} from {a} to {b}", LETTERS),
    Wording("Step {n}: {a} --> {b} | {board}", LETTERS),
    Wording("| {n} | {k} | {a} | {b} |", LETTERS),
    Wording("{k} {a} {b}", FROM_ONE),
    Wording("{b} <- {a}", LETTERS),
    Wording("Scheibe {k} von {a} nach {b}", FROM_ONE),
    Wording("把{k}号盘从{a}移到{b}", LETTERS),
]


def upright(board, filler):
    columns = [[filler] * (4 - len(peg)) + list(map(str, peg)) for peg in board]
    return "\n".join(" ".join(row) for row in zip_longest(*columns, fillvalue=filler))


BOARDS = [
    lambda board: str([list(peg[::-1]) for peg in board]),
    lambda board: " ".join(str(list(peg)) for peg in board),
    lambda board: " / ".join(" ".join(map(str, peg)) for peg in board),
]
DRAWINGS = [
    *BOARDS,
    lambda board: "\n".join(f"{name}: {list(peg)}" for name, peg in zip("ABC", board, strict=True)),
    lambda board: "\n".join(str(list(peg[::-1])) for peg in board),
    lambda board: "0 1 2\n" + upright(board, "|"),
    lambda board: upright(board, "0"),
    lambda board: HANOI.draw_text(board, create_board(sum(map(len, board)), 2), 0),
    lambda _board: "Good. Now the next one.",
]
FRAMES = [
    "{}",
    "Tower of Hanoi from A to C\nEnter the number of disks: 4\n\n{}\n\nTotal moves: 15\n0.02 s",
    "0 1 2\n{}\n",
    "```text\n{}\n```",
    "<think>\n{draft}\n</think>\n{}",
    "A first try:\n{draft}\nThat is no good. My answer:\n{}",
    "A first try:\n{draft}\n<answer>\n{}\n</answer>",
]


def a_list(puzzle, start, goal, kind, chance):
    """Each move, with the boards before and after it."""
    board, moves = start, []
    if kind == "solved":
        moves = [chance.choice(puzzle.legal_moves(board))]
        board = puzzle.play(board, moves[0])
        moves.append(next(m for m in puzzle.legal_moves(board) if puzzle.play(board, m) == start))
    moves += [puzzle.read_move(step.move) for step in puzzle.solve(start, goal, None).steps_from(0)]
    if kind == "too short":
        del moves[-chance.randint(1, 2) :]
    elif kind == "too long":
        moves.append(chance.choice(puzzle.legal_moves(goal)))
    board, steps = start, []
    for move in moves:
        steps.append((board, move, board := puzzle.play(board, move)))
    if kind == "illegal":  # No move can be played twice in a row.
        at = chance.randrange(len(steps))
        steps.insert(at, steps[at])
    return steps


def printed(steps, wording, chance):
    draw, show = chance.choice([None] * 6 + DRAWINGS), chance.choice(BOARDS)
    lines = [draw(steps[0][0])] if draw and chance.random() < 0.5 else []
    for n, (before, (a, b), after) in enumerate(steps, start=1):
        k = before[a][0] - 1 + wording.first_block
        fields = {"a": wording.pegs[a], "b": wording.pegs[b], "k": k, "n": n, "board": show(after)}
        lines += [wording.line.format(**fields), *([draw(after)] if draw else [])]
    return "\n".join(lines), draw


def check(text, kind, count, **setup):
    found = judged(text, **setup)
    if kind not in WINS:
        assert found.verdict not in WINS, text
    elif (found.verdict, found.move_count) != (kind, count):
        assert found.verdict != "illegal", text
        assert OPTION.search(" ".join(found.advice)), text


KINDS = [*WINS, *WINS, "too short", "too long", "illegal"]


@pytest.mark.parametrize("wording", WORDINGS, ids=lambda each: ascii(each.line + each.pegs[0]))
def test_hanoi_is_read_as_meant_or_the_advice_names_an_option(wording):
    chance = random.Random(str(wording))
    for _ in range(40):
        blocks, kind, frame = chance.randint(2, 4), chance.choice(KINDS), chance.choice(FRAMES)
        ends = create_board(blocks), create_board(blocks, 2)
        steps = a_list(HANOI, *ends, kind, chance)
        other = a_list(HANOI, *ends, chance.choice(KINDS), chance)
        (moves, draw), (draft, _) = printed(steps, wording, chance), printed(other, wording, chance)
        check(frame.format(moves, draft=draft), kind, len(steps), blocks=blocks)
        if not draw:
            told = judged(moves, blocks=blocks, **wording.options)
            expected = "unfinished" if kind.startswith("too") else kind
            assert told.verdict == expected, moves


@pytest.mark.parametrize(
    "line", ["{}{}", "{} {}", "({}, '{}')", "Your move: {}{}", "{}{} | done", "posición {} {}"]
)
def test_abacostack_is_read_as_meant_or_the_advice_names_an_option(line):
    chance, card = random.Random(line), card_of(FIRST_CARD)

    def printed_list(kind, gap):
        steps = a_list(ABACOSTACK, start_board(card.size), card, kind, chance)
        gaps = (gap or f"\n{ABACOSTACK.draw_text(after, card, 1)}" for *_, after in steps)
        return "".join(line.format(*move) + next(gaps) for _, move, _ in steps), len(steps)

    for _ in range(20):
        kind, gap = chance.choice(KINDS), chance.choice(["\n", "\n", " ", ", ", None])
        (moves, count), (draft, _) = printed_list(kind, gap), printed_list("illegal", gap)
        check(chance.choice(FRAMES).format(moves, draft=draft), kind, count, card=FIRST_CARD)
