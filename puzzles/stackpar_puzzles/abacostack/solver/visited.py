"""The transposition table: the positions reached from either end, and where the two ends meet.

Positions that differ only by slides are filed together. One is dropped if another from the same
end can slide into it at no greater cost, and two from opposite ends join into a solution.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stackpar_puzzles.abacostack.solver.compiling import kernel, prefetch, widen
from stackpar_puzzles.abacostack.solver.encoding import Integers, Position, order_of, slides_between

FROM_START, FROM_CARD = 0, 1
MAX_COST = 255
NO_PARENT = -1
ANY_PRIORITY = 2**15 - 1

NODE = np.dtype(
    [
        ("stacks", np.int64),
        ("row", np.int32),
        ("parent", np.int32),
        ("priority", np.int16),  # The lower, the sooner a search wants it.
        ("cost", np.uint8),
        ("end", np.uint8),
    ]
)
Node = Any
Nodes = NDArray[Any]

# The entries of `Visited.state`.
COUNT, BEST_LENGTH, _MEETING = 0, 1, 2
_NUMBER_MASK = (1 << 24) - 1
_LOOKAHEAD = 8


class Visited(NamedTuple):
    nodes: Nodes
    slots: NDArray[np.int32]
    """An open-addressed hash table of the nodes."""
    state: Integers
    """The number of nodes, the length to beat, and the node at each end of the best meeting."""


def new_visited(start: Position, card: Position, capacity: int, slots: int, beat: int) -> Visited:
    """Node 0 is the start and node 1 the card. Memory is taken only as nodes are added."""
    state = np.array([0, beat, NO_PARENT, NO_PARENT], np.int64)
    visited = Visited(np.empty(capacity, NODE), np.zeros(slots, np.int32), state)
    roots = nodes_at([start, card])
    roots["end"] = FROM_START, FROM_CARD
    visit_all(visited, roots, ANY_PRIORITY, len(roots))
    return visited


def nodes_at(positions: Iterable[Position]) -> Nodes:
    """Nodes with no parent and no cost."""
    return np.array([(*position, NO_PARENT, 0, 0, 0) for position in positions], NODE)


def with_slots(visited: Visited, slots: int) -> Visited:
    """The same nodes in a hash table of another size."""
    rehashed = visited._replace(slots=np.zeros(slots, np.int32))
    _file_all(rehashed)
    return rehashed


def best_path(visited: Visited) -> list[list[Position]]:
    """The positions from the start to the best meeting, and those from the card to it."""
    return [path_to(visited.nodes, number) for number in visited.state[_MEETING:]]


def path_to(nodes: Nodes, number: int) -> list[Position]:
    """The positions from a root to this node."""
    path = []
    while number != NO_PARENT:
        stacks, row, number, *_ = nodes[number].item()
        path.append(Position(stacks, row))
    return path[::-1]


@kernel
def visit_all(visited: Visited, candidates: Nodes, keep_up_to: int, most: int) -> None:
    """Look for a meeting at each candidate, and keep the new ones up to a priority and a number."""
    full = visited.state[COUNT] + most
    for index in range(-2 * _LOOKAHEAD, len(candidates)):
        if visited.state[COUNT] >= full:
            return
        # A visit reads a slot and then a node, so both are asked for well ahead of it.
        if index + 2 * _LOOKAHEAD < len(candidates):
            _prefetch_slot(visited, candidates[index + 2 * _LOOKAHEAD])
        if 0 <= index + _LOOKAHEAD < len(candidates):
            _prefetch_nodes(visited, candidates[index + _LOOKAHEAD])
        if index >= 0:
            _visit(visited, candidates[index], candidates[index]["priority"] <= keep_up_to)


@kernel
def _visit(visited: Visited, candidate: Node, keep: bool) -> None:
    nodes, slots, state = visited
    row, cost, end = widen(candidate["row"]), widen(candidate["cost"]), widen(candidate["end"])
    hashed = hash_of(candidate)
    slot = hashed & len(slots) - 1
    best_length, partner = widen(state[BEST_LENGTH]), NO_PARENT
    while slots[slot]:
        number = _number_in(widen(slots[slot]), hashed)
        slot = slot + 1 & len(slots) - 1
        if number < 0 or not _differ_only_by_slides(nodes[number], candidate):
            continue
        by_other = widen(nodes[number]["cost"]) + slides_between(row, widen(nodes[number]["row"]))
        if nodes[number]["end"] == end:
            if by_other <= cost:
                return
        elif by_other + cost < best_length:
            best_length, partner = by_other + cost, number
    number = widen(state[COUNT])
    if partner != NO_PARENT:
        state[BEST_LENGTH] = best_length
        state[_MEETING + end], state[_MEETING + 1 - end] = number, partner
    if keep or partner != NO_PARENT:
        nodes[number] = candidate
        slots[slot] = _slot_for(number, hashed)
        state[COUNT] = number + 1


@kernel
def _differ_only_by_slides(node: Node, other: Node) -> bool:
    if node["stacks"] != other["stacks"]:
        return False
    return order_of(widen(node["row"])) == order_of(widen(other["row"]))


@kernel
def hash_of(node: Node) -> int:
    """The same for positions that differ only by slides."""
    stacks, order = widen(node["stacks"]), widen(order_of(widen(node["row"])))
    mixed = (stacks ^ stacks >> 29) * 0x3C79AC492BA7B653 + order * 0x1C69B3F74AC4AE35
    return (mixed ^ mixed >> 31 & 0xFFFFFFFF) * 0x2545F4914F6CDD1D >> 32 & 0x7FFFFFFF


@kernel
def _slot_for(number: int, hashed: int) -> int:
    """A slot holds a node's number plus one, and above it a few bits of its hash."""
    return hashed & ~_NUMBER_MASK | number + 1


@kernel
def _number_in(slot: int, hashed: int) -> int:
    """The slot's node, or -1 if those bits show that its hash is another."""
    return -1 if (slot ^ hashed) & ~_NUMBER_MASK else (slot & _NUMBER_MASK) - 1


@kernel
def _prefetch_slot(visited: Visited, candidate: Node) -> None:
    prefetch(visited.slots, hash_of(candidate) & len(visited.slots) - 1)


@kernel
def _prefetch_nodes(visited: Visited, candidate: Node) -> None:
    hashed = hash_of(candidate)
    slot = hashed & len(visited.slots) - 1
    while visited.slots[slot]:
        prefetch(visited.nodes, max(0, _number_in(widen(visited.slots[slot]), hashed)))
        slot = slot + 1 & len(visited.slots) - 1


@kernel
def _file_all(visited: Visited) -> None:
    nodes, slots, state = visited
    for number in range(state[COUNT]):
        _prefetch_slot(visited, nodes[min(number + _LOOKAHEAD, state[COUNT] - 1)])
        hashed = hash_of(nodes[number])
        slot = hashed & len(slots) - 1
        while slots[slot]:
            slot = slot + 1 & len(slots) - 1
        slots[slot] = _slot_for(number, hashed)
