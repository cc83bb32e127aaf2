"""Playing any puzzle at random, by its public rules."""

from contextlib import suppress
from dataclasses import replace

from stackpar_puzzles.errors import IllegalMove


def wander(puzzle, board, moves, chance):
    """The board after each of some random moves."""
    for _ in range(moves):
        board = puzzle.rules.play(board, chance.choice(puzzle.rules.legal_moves(board)))
        yield board


def accepted(puzzle, board, entries):
    """The board after each of the entries that the rules accept."""
    results = {}
    for entry in entries:
        with suppress(IllegalMove):
            results[entry] = board_after(puzzle, board, entry)
    return results


def board_after(puzzle, board, entry):
    return puzzle.rules.play(board, puzzle.notation.read_move(entry, board, 0))


def solving_with(puzzle, solve):
    return replace(puzzle, solver=replace(puzzle.solver, solve=solve))
