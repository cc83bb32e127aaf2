"""Checks a student's functions against Stackpar: `python check_hanoi.py hanoi.py`."""

import copy
import itertools
import random
import runpy
import sys

import stackpar


class Differs(Exception):
    pass


def check(module, name, arguments, expected):
    given = copy.deepcopy(arguments)
    call = f"{name}({', '.join(map(repr, arguments))})"
    try:
        got = module[name](*given)
    except Exception as error:
        raise Differs(f"{call} raised {error!r}.") from None
    if name == "makeMove":  # It may change the board, or return a new one.
        got = got if isinstance(got, list) else given[0]
    elif given != arguments:
        raise Differs(f"{call} changed the board to {given[0]}.")
    if (bool(got) if isinstance(expected, bool) else got) != expected:
        raise Differs(f"{call} gave {got!r}, and should give {expected!r}.")


def check_a_game(module, blocks, chance):
    game = stackpar.Game({"puzzle": "hanoi", "blocks": blocks})
    check(module, "createBoard", [blocks], game.board)
    while True:
        board = game.board
        check(module, "getNumBlocks", [board], blocks)
        check(module, "isGameComplete", [board], game.solved)
        for peg in range(3):
            check(module, "isTowerComplete", [board, peg], len(board[peg]) == blocks)
        if game.solved:
            return
        for pegs in itertools.product(range(-1, 4), repeat=2):
            check(module, "isValidMove", [board, *pegs], not copy.copy(game).play(pegs).rejected)
        # With hints for half of the moves, play strays widely and still ends.
        move = chance.choice([game.hint().move, chance.choice(game.legal_moves)])
        game.play(move)
        check(module, "makeMove", [board, *map(int, move.split(">"))], game.board)


if __name__ == "__main__":
    functions, seeded = runpy.run_path(sys.argv[1]), random.Random(1)
    try:
        for size in [1, 2, 3] * 20 + [4, 5] * 3:
            check_a_game(functions, size, seeded)
    except Differs as difference:
        sys.exit(str(difference))
    print("All calls agree.")
