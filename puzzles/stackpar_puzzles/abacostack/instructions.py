"""AbacoStack in words, for the catalogue and for a task's prompt."""

from stackpar_puzzles.abacostack.rules import Board
from stackpar_puzzles.tasks import prompt_of

RULES = (
    "Rearrange the beads until the stacks match the card, in as few moves as you can.",
    "Above the stacks runs the top row, whose positions count from 0 on the left. Stack 1 is under "
    "position 1, stack 2 under position 2, and so on. The positions at the two ends have no stack.",
    "Lift a stack's top bead into the top row, slide it along, and drop it into a stack "
    "that has room. Each lift, drop and slide by one place is a move.",
    "Beads may wait anywhere in the top row, but a position holds only one, so they cannot pass "
    "each other.",
    "A stack is written from its top bead down.",
)
NOTATION = (
    "A position and a letter: u lifts, d drops, l slides left and r slides right. "
    "For example 1u 1r 2d."
)


def prompt(start: Board, card: Board) -> str:
    stacks, depth = card.size
    return prompt_of(
        "AbacoStack",
        RULES,
        f"{NOTATION} That lifts the top bead of stack 1, slides it right from position 1 to "
        "position 2, and drops it into stack 2, if that has room.",
        f"There are {stacks} stacks, so the positions are 0 to {stacks + 1}. A stack holds {depth} "
        "beads at most, and beads of one letter are alike.",
        f"At the start, the top row is empty:\n{_stacks_of(start)}",
        f"The card, which is the goal, has an empty top row too:\n{_stacks_of(card)}",
    )


def _stacks_of(board: Board) -> str:
    stacks = enumerate(board.stacks, start=1)
    return "\n".join(f"stack {number}: {', '.join(beads)}" for number, beads in stacks)
