"""The search's steps: one lift or drop, with the slides that make it possible.

Beads slide only when a lift or drop needs them to. That loses nothing, since a slide that is not
needed yet can be made later at the same cost, and it removes most orders of the same moves.
"""

from stackpar_puzzles.abacostack.rules import Size
from stackpar_puzzles.abacostack.solver.compiling import kernel, widen
from stackpar_puzzles.abacostack.solver.encoding import (
    BEAD_BITS,
    BEAD_MASK,
    STACK_BITS,
    bead_at,
    height_of,
    stack_at,
)
from stackpar_puzzles.abacostack.solver.visited import MAX_COST, Node, Nodes

# Each of five stacks has at most seven lifts and seven drops.
MAX_STEPS = 70


@kernel
def list_steps(size: Size, nodes: Nodes, first: int, last: int, steps: Nodes) -> tuple[int, int]:
    """List the steps of a range of nodes while there is room. Gives the next node and a count."""
    count = 0
    while first < last and count + MAX_STEPS <= len(steps):
        count = add_steps(size, nodes, first, steps, count)
        first += 1
    return first, count


@kernel
def add_steps(size: Size, nodes: Nodes, parent: int, candidates: Nodes, count: int) -> int:
    """Put every step from a node after the first `count` candidates, and return the new count."""
    node = nodes[parent]
    first = count
    for position in range(1, size.stacks + 1):
        count += _take_step(size, node, widen(node["row"]), position, 0, candidates[count])
        for direction in (-1, 1):
            # Run the row over the stack like a belt: push a bead off, fetch the next, and so on.
            row, slides = widen(node["row"]), 0
            while True:
                if bead_at(row, position):
                    row, more = _push(size, row, position, direction)
                else:
                    row, more = _fetch(size, row, position, direction)
                if not more:
                    break
                slides += more
                count += _take_step(size, node, row, position, slides, candidates[count])
    for index in range(first, count):
        candidates[index]["parent"], candidates[index]["end"] = parent, node["end"]
    return count


@kernel
def _take_step(size: Size, node: Node, row: int, position: int, slides: int, step: Node) -> bool:
    """Drop the bead at `position` or, if there is none, lift one to it. False if that cannot be."""
    stacks, cost = widen(node["stacks"]), widen(node["cost"]) + slides + 1
    bead, stack = bead_at(row, position), stack_at(stacks, position)
    level = height_of(stack) if bead else height_of(stack) - 1
    if not 0 <= level < size.depth or cost > MAX_COST:
        return False
    bead |= bead_at(stack, level)
    step["stacks"] = stacks ^ bead << STACK_BITS * (position - 1) + BEAD_BITS * level
    step["row"] = row ^ bead << BEAD_BITS * position
    step["cost"] = cost
    return True


@kernel
def _push(size: Size, row: int, position: int, direction: int) -> tuple[int, int]:
    """Slide the bead at `position` on, with those that it touches. Gives the row and the slides."""
    run = slides = 0
    while 0 <= position <= size.stacks + 1:
        if not bead_at(row, position):
            beads = row & run
            pushed = beads << BEAD_BITS if direction > 0 else beads >> BEAD_BITS
            return row ^ beads | pushed, slides
        run |= BEAD_MASK << BEAD_BITS * position
        position += direction
        slides += 1
    return row, 0


@kernel
def _fetch(size: Size, row: int, position: int, direction: int) -> tuple[int, int]:
    """Slide the nearest bead that can come in `direction` to the empty `position`."""
    source = position - direction
    while 0 <= source <= size.stacks + 1:
        bead = bead_at(row, source)
        if bead:
            moved = row ^ bead << BEAD_BITS * source | bead << BEAD_BITS * position
            return moved, abs(position - source)
        source -= direction
    return row, 0
