"""Known lists, right and wrong, are printed in many layouts and judged with no option."""

import random
import re
from itertools import cycle, product, zip_longest
from typing import NamedTuple

import pytest

from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from stackpar_puzzles.abacostack.rules import start_board
from stackpar_puzzles.hanoi.puzzle import HANOI
from stackpar_puzzles.hanoi.rules import create_board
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


LETTERS, FROM_ONE, PLACES = tuple("ABC"), tuple("123"), ("left", "middle", "right")
IN_NUMBERS = [
    *map(Wording, ("{a} {b}", "{a},{b}", "{a}{b}", "[{k}, {a}, {b}]", "{n}. ({a}, {b})")),
    *map(Wording, ("{n} {a} {b}", "{n},{k},{a},{b}", '"{n}";"{k}.0";"{a}";"{b}"')),
    *(Wording(line, FROM_ONE) for line in ("{k} {a} {b}", "({a}, {b})")),
]
WORDINGS = [
    *IN_NUMBERS,
    *map(Wording, ("{a}>{b}", "{a} -> {b}   {board}", "{n}\t{a}>{b}\t{board}")),
    *map(Wording, ("- peg_{a} to peg_{b}", '{{"to": {b}, "step": {n}, "from": {a}}},')),
    Wording("Move disk {k} from {a} to {b}", LETTERS),
    Wording("Move disk {k} from {a} to {b}", ("Source", "Auxiliary", "Destination")),
    Wording("Move disk {k} from peg {a} to peg {b}", FROM_ONE),
    Wording("Move {n} from {a} to {b}", LETTERS),
    Wording("Step {n}: {a} --> {b} | {board}", LETTERS),
    Wording("**Step {n}**\n- Action: take disk {k} from {a} and put it on {b}.", LETTERS),
    Wording("{n}) Our robot carries the top ring from the {a} post over to the {b} one", PLACES),
    Wording("{n}. $D_{k}: {a} \\rightarrow {b}$", LETTERS),
    Wording("| {n} | {k} | {a} | {b} |", LETTERS),
    Wording("{b} <- {a}", LETTERS),
    Wording("Mover el disco {k} de {a} a {b}", LETTERS),
    Wording("Переместить диск {k} с {a} на {b}", LETTERS),  # noqa: RUF001
    Wording("把{k}号盘从{a}移到{b}", LETTERS),
]
AMBIGUOUS = {
    "the block may be the first number or the last": Wording("{a},{b},{k}"),
    "nothing says where the move ends and the board begins": Wording("{n},{a},{b},{board}"),
    "block 0 may be a slip": Wording("Move disk {k} from peg {a} to peg {b}", first_block=0),
    "the names could mean any peg": Wording("Move disk {k} from {a} to {b}", ("src", "aux", "dst")),
    "A may be the first peg or the spare": Wording("Disk {k} from {a} to {b}", ("S", "A", "D")),
    "any of the numbers may be a peg": Wording("Scheibe {k} von {a} nach {b}", FROM_ONE),
    "the target may come first": Wording("Auf {b} kommt die Scheibe {k} von {a}", LETTERS),
}


def upright(board, filler):
    columns = [[filler] * (4 - len(peg)) + list(map(str, peg)) for peg in board]
    return "\n".join(" ".join(row) for row in zip_longest(*columns, fillvalue=filler))


BOARDS = [
    lambda board: str([list(peg[::-1]) for peg in board]),
    lambda board: " ".join(str(list(peg)) for peg in board),
    lambda board: " / ".join(" ".join(map(str, peg)) for peg in board),
]
NUMBERS_ALONE = [
    lambda board: "\n".join(str(list(peg[::-1])) for peg in board),
    lambda board: "0 1 2\n" + upright(board, "|"),
    lambda board: upright(board, "0"),
]
"""Between moves that are numbers alone, these are ambiguous too."""
DRAWINGS = [
    *BOARDS,
    *NUMBERS_ALONE,
    lambda board: "\n".join(f"{name}: {list(peg)}" for name, peg in zip("ABC", board, strict=True)),
    lambda board: (
        "```\n" + HANOI.notation.draw_text(board, create_board(sum(map(len, board)), 2), 0) + "```"
    ),
    lambda board: f"Peg A now has {len(board[0])} disks, and peg C has {len(board[2])}.",
    lambda _board: "",
]
FRAMES = [
    "{}",
    "Tower of Hanoi from A to C\nEnter the number of disks: 4\n\n{}\n\nTotal moves: 15\n0.02 s",
    "```text\n{}\n```",
    "<think>\n{draft}\n</think>\n{}<|im_end|>",
    "A first try:\n{draft}\nThat is no good. My answer:\n{}",
    "A first try:\n{draft}\n<answer>\n{}\n</answer>",
    "The plan:\n1. Move 2 disks from A to B.\n2. Move disk 3 from A to C.\n"
    "3. Move 2 disks from B to C.\n\nThe solution:\n\n{}\n\nThat took the tower from A to C.",
]
VERDICTS = {"too short": "unfinished", "too long": "unfinished", "illegal at once": "illegal"}
KINDS = [*WINS, *WINS, *VERDICTS, "illegal"]


def a_list(puzzle, start, goal, kind, chance):
    """Each move, with the boards before and after it."""
    board, moves = start, []
    if kind == "solved":
        moves = [chance.choice(puzzle.rules.legal_moves(board))]
        board = puzzle.rules.play(board, moves[0])
        moves.append(
            next(m for m in puzzle.rules.legal_moves(board) if puzzle.rules.play(board, m) == start)
        )
    moves += [
        puzzle.notation.read_move(step.move, start, 0)
        for step in puzzle.solver.solve(start, goal, None).steps_from(0)
    ]
    if kind == "too short":
        del moves[-chance.randint(1, 2) :]
    elif kind == "too long":
        moves.append(chance.choice(puzzle.rules.legal_moves(goal)))
    board, steps = start, []
    for move in moves:
        steps.append((board, move, board := puzzle.rules.play(board, move)))
    if kind.startswith("illegal"):  # No move can be played twice in a row.
        at = chance.randrange(len(steps)) if kind == "illegal" else 0
        steps.insert(at, steps[at])
    return steps


def printed(steps, wording, draw, show):
    lines = [draw(steps[0][0])] if draw and len(steps) % 2 else []
    for n, (before, (a, b), after) in enumerate(steps, start=1):
        k = before[a][0] - 1 + wording.first_block
        fields = {"a": wording.pegs[a], "b": wording.pegs[b], "k": k, "n": n, "board": show(after)}
        lines += [wording.line.format(**fields), *([draw(after)] if draw else [])]
    return "\n".join(lines)


def towers(wording, drawings, frames=FRAMES):
    """Texts, each with its number of blocks and the verdict that it deserves."""
    chance = random.Random(str(wording))
    for draw, kind in product(drawings, KINDS):
        blocks, show = chance.randint(3, 4), chance.choice(BOARDS)
        ends = create_board(blocks), create_board(blocks, 2)
        lists = (a_list(HANOI, *ends, each, chance) for each in (kind, chance.choice(KINDS)))
        moves, draft = (printed(steps, wording, draw, show) for steps in lists)
        yield chance.choice(frames).format(moves, draft=draft), blocks, VERDICTS.get(kind, kind)


def name_of(wording):
    return ascii(wording.line + wording.pegs[0])


@pytest.mark.parametrize("wording", WORDINGS, ids=name_of)
def test_hanoi_gets_its_verdict(wording):
    clear = [each for each in DRAWINGS if wording not in IN_NUMBERS or each not in NUMBERS_ALONE]
    for text, blocks, verdict in towers(wording, [None] * 4 + clear):
        assert judged(text, blocks=blocks).verdict == verdict, text


def check_is_never_misjudged(texts):
    for text, blocks, verdict in texts:
        found = judged(text, blocks=blocks)
        if verdict not in WINS:
            assert not found.solved, text
        elif found.verdict != verdict:
            assert found.verdict in ("unreadable", "empty"), text
            assert OPTION.search(" ".join(found.advice)), text


@pytest.mark.parametrize("wording", IN_NUMBERS, ids=name_of)
def test_moves_and_boards_in_numbers_alone_are_never_misjudged(wording):
    check_is_never_misjudged(towers(wording, NUMBERS_ALONE))


@pytest.mark.parametrize("wording", AMBIGUOUS.values(), ids=AMBIGUOUS)
def test_an_ambiguous_wording_is_never_misjudged_and_options_settle_it(wording):
    check_is_never_misjudged(towers(wording, [None] * 3, FRAMES[:-1]))
    for text, blocks, verdict in towers(wording, [None], FRAMES[:3]):
        assert judged(text, blocks=blocks, **wording.options).verdict == verdict, text


@pytest.mark.parametrize(
    "line",
    [
        *("{0}{1}", "{0} {1}", "({0}, '{1}')", "Your move: {0}{1}", "{0}{1} | done"),
        *(
            "posición {0} {1}",
            "**{0}{1}** (the bead at {0} moves)",
            "Move the bead at {0}: `{0}{1}`",
        ),
    ],
)
@pytest.mark.parametrize("gap", ["\n", " ", ", ", None])
def test_abacostack_gets_its_verdict(line, gap):
    chance, card = random.Random(line), card_of(FIRST_CARD)

    def printed_list(kind):
        steps = a_list(ABACOSTACK, start_board(card.size), card, kind, chance)
        gaps = (gap or f"\n{ABACOSTACK.notation.draw_text(after, card, 1)}" for *_, after in steps)
        return "".join(line.format(*move) + next(gaps) for _, move, _ in steps)

    for kind, frame in zip(KINDS * 2, cycle(FRAMES)):
        text = frame.format(printed_list(kind), draft=printed_list(chance.choice(KINDS)))
        assert judged(text, card=FIRST_CARD).verdict == VERDICTS.get(kind, kind), text
