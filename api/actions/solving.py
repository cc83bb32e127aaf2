"""Hints and solutions for a game, and the par that they may lower.

A game keeps two lines: the one behind its par, and the last one that it gave from a later board.
A hint follows whichever is shorter from where the player stands, and searches only off them both.
So `moves_left` falls with every hint that is followed, on any worker and after any restart.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from api.actions.games import require_playing
from api.database.transaction import Transaction
from api.solver.queries import Query, Searches
from api.store import games, history, lines
from models.records import GameRecord
from puzzles.line import Line, best_of, replay
from puzzles.puzzle import Solution

HINT_SECONDS = 1.0

Advice = tuple[GameRecord, Solution[Any]]


def hint(tx: Transaction, game: GameRecord, searches: Searches) -> Advice:
    require_playing(game)
    return _advise(tx, game, game.board, HINT_SECONDS, searches, any_kept_line=True)


def solve(
    tx: Transaction, game: GameRecord, from_start: bool, seconds: float, searches: Searches
) -> Advice:
    if not from_start:
        require_playing(game)
    board = game.start if from_start else game.board
    return _advise(tx, game, board, seconds, searches, any_kept_line=False)


def lower_par(tx: Transaction, game: GameRecord, moves_to_come: Sequence[str]) -> GameRecord:
    """Make the moves so far, followed by these, the game's par if they are fewer."""
    if game.move_count + len(moves_to_come) >= game.par_length:
        return game
    played = history.moves(tx, game, game.attempt, after=0, limit=game.move_count)
    moves = [*(each.move for each in played), *moves_to_come]
    line = replay(game.rules, game.rules.decode(game.start), moves, game.par_lower_bound)
    return _set_par(tx, game, line)


def _advise(
    tx: Transaction,
    game: GameRecord,
    board: str,
    seconds: float,
    searches: Searches,
    *,
    any_kept_line: bool,
) -> Advice:
    rules, after = game.rules, game._replace(assisted=True)
    if not rules.searches:
        solution = rules.solve(rules.decode(board), rules.decode(game.goal), None)
        return games.save(tx, game, after), solution
    kept = lines.kept(tx, game)
    known = [rest for line in kept.values() if (rest := line.rest_from(rules.decode(board)))]
    if not known or not (any_kept_line or best_of(known).par.optimal):
        known.append(searches[Query(game.puzzle, board, game.goal, seconds)])
    line = best_of(known)
    if board == game.start:
        # A par from a table has no line among the kept ones, and may be better than them all.
        line = replace(line, lower_bound=max(line.lower_bound, game.par_lower_bound))
        if line.par.length <= game.par_length and line != kept.get("par"):
            after = _set_par(tx, after, line)
    if board == game.board:
        if line != kept.get("hints"):
            lines.keep(tx, game, "hints", line)
        after = lower_par(tx, after, line.moves)
    return games.save(tx, game, after), line


def _set_par(tx: Transaction, game: GameRecord, line: Line[Any]) -> GameRecord:
    lines.keep(tx, game, "par", line)
    return game._replace(par_length=line.par.length, par_lower_bound=line.lower_bound)
