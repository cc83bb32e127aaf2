"""A solution without any search, for boards that are no deeper than they are wide.

It is long, but it always exists. So every card of 4x4, 5x3 and 5x4 can be reached from every
position, and a search that runs out of time still has an answer.

Everything rests on `_exchange`, which swaps any bead with the top bead of the next stack. That
puts at most `depth - 1` beads aside, two in motion, and needs one free place: `depth + 2` in all,
in a top row of `stacks + 2`.
"""

from stackpar_puzzles.abacostack.rules import Board, Move
from stackpar_puzzles.abacostack.solver.recorder import MoveRecorder, occupied


def construct(start: Board, card: Board) -> list[Move]:
    """Empty the top row, then make the layers right from the bottom up."""
    recorder = MoveRecorder(start)
    _settle(recorder)
    for layer in reversed(range(card.depth)):
        for stack, wanted in enumerate(card.stacks, start=1):
            _fill(recorder, stack, layer, wanted[layer])
    return recorder.moves


def _settle(recorder: MoveRecorder) -> None:
    """There is room in the stacks for every bead of the row, and the nearest can always come."""
    for stack in range(1, len(recorder.board.stacks) + 1):
        while len(recorder.board.stacks[stack - 1]) < recorder.board.depth:
            distances = [abs(position - stack) for position in occupied(recorder.board)]
            recorder.drop(stack, distances.index(min(distances)))


def _fill(recorder: MoveRecorder, stack: int, layer: int, colour: str) -> None:
    """Bring a bead of `colour` to a place, leaving lower layers and those to its left alone."""
    while recorder.board.stacks[stack - 1][layer] != colour:
        distance, depth, source = min(
            (abs(source - stack) or 2, depth, source)
            for source, beads in enumerate(recorder.board.stacks, start=1)
            for depth, bead in enumerate(beads)
            if bead == colour and (depth, -source) < (layer, -stack)
        )
        if distance == 1 and depth == 0:
            _exchange(recorder, stack, layer, source)
        elif distance == 1:
            # Onto the top of our stack, from where the next rounds take it aside and down.
            _exchange(recorder, source, depth, stack)
            if layer:
                _exchange(recorder, stack, 0, source)
        else:
            towards = source + 1 if source < stack or source == 1 else source - 1
            _exchange(recorder, source, depth, towards)


def _exchange(recorder: MoveRecorder, stack: int, depth: int, neighbour: int) -> None:
    """Swap the bead `depth` below the top of `stack` with the top bead of `neighbour`."""
    left_stack, right_stack = sorted((stack, neighbour))
    # Beads that are in the way wait on the left while a place stays free there, then on the right.
    waiting_left = [min(count, left_stack - 1) for count in range(depth + 1)]
    for slot in waiting_left[:-1]:
        recorder.lift(stack, slot)
    slot = waiting_left[-1]
    recorder.lift(stack, slot)
    recorder.lift(neighbour, slot + (neighbour > stack))
    recorder.drop(left_stack, slot + 1)
    recorder.drop(right_stack, slot)
    for slot in reversed(waiting_left[:-1]):
        recorder.drop(stack, slot)
