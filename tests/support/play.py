"""Playing any puzzle at random, by its public rules."""

from contextlib import suppress

from puzzles.errors import IllegalMove


def wander(puzzle, board, moves, chance):
    """The board after each of some random moves."""
    for _ in range(moves):
        board = puzzle.play(board, chance.choice(puzzle.legal_moves(board)))
        yield board


def accepted(puzzle, board, entries):
    """The board after each of the entries that the rules accept."""
    results = {}
    for entry in entries:
        with suppress(IllegalMove):
            results[entry] = puzzle.play(board, puzzle.read_move(entry))
    return results
