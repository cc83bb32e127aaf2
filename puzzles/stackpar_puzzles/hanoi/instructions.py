"""The Tower of Hanoi in words, for the catalogue and for a task's prompt."""

from stackpar_puzzles.hanoi.rules import Board, count_blocks, tower_peg
from stackpar_puzzles.tasks import prompt_of
from stackpar_puzzles.text import count_of

RULES = (
    "Bring all the blocks to the target peg, in as few moves as you can.",
    "A move takes the top block of one peg to an empty peg or onto a larger block.",
    "The pegs count from 0 on the left, and block 1 is the smallest. "
    "A peg is written from its top block down.",
)
NOTATION = "The peg to take from and the peg to put on. For example 0>2 0>1 2>1."


def prompt(start: Board, goal: Board) -> str:
    return prompt_of(
        "the Tower of Hanoi",
        RULES,
        f"{NOTATION} The first of these takes the top block of peg 0 to peg 2.",
        f"There are {len(start)} pegs, 0 to {len(start) - 1}, and "
        f"{count_of(count_blocks(start), 'block')}. The target peg is peg {tower_peg(goal)}.",
        f"At the start:\n{_pegs_of(start)}",
        f"The goal:\n{_pegs_of(goal)}",
    )


def _pegs_of(board: Board) -> str:
    pegs = (", ".join(map(str, blocks)) or "empty" for blocks in board)
    return "\n".join(f"peg {number}: {blocks}" for number, blocks in enumerate(pegs))
