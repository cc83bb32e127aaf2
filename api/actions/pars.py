"""Pars that take a search: the best known for the whole server, and each game's own."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from sqlmodel import Session

from api.database.lanes import Unavailable
from api.database.sessions import Database
from api.solver.queries import Query, Search
from api.store import best_lines, history, lines
from models.records import GameRecord, Setup
from puzzles.line import Line, best_of, replay
from puzzles.puzzle import Par
from puzzles.registry import PUZZLES

FirstPar = tuple[Par, Line[Any] | None]
"""The par that a game starts with and, if it took a search, the line that shows it."""


async def first_par(
    puzzle: str, start: str, goal: str, database: Database, search: Search
) -> FirstPar:
    if par := _without_search(puzzle, start, goal):
        return par, None
    line = await best_known(database, puzzle, goal) or await search(
        Query(puzzle, start, goal, None)
    )
    return line.par, line


async def of_setup(setup: Setup, database: Database, search: Search) -> FirstPar:
    return await first_par(setup.puzzle, setup.start, setup.goal, database, search)


def of_stored(session: Session, setups: Collection[Setup]) -> dict[Setup, Par]:
    """For setups whose first par was kept, if it took a search."""
    known = {each: _without_search(each.puzzle, each.start, each.goal) for each in setups}
    kept = best_lines.pars(session, [each.goal for each in setups if not known[each]])
    return {each: known[each] or kept[each.puzzle, each.goal] for each in setups}


def _without_search(puzzle: str, start: str, goal: str) -> Par | None:
    rules = PUZZLES[puzzle]
    length = rules.known_par(rules.decode(start), rules.decode(goal))
    return None if length is None else Par(length, lower_bound=length)


async def solve(query: Query, database: Database, search: Search) -> Line[Any]:
    """Search with no game, starting from the best known line and adding to it."""
    best = await best_known(database, query.puzzle, query.goal)
    known = best.rest_from(PUZZLES[query.puzzle].decode(query.start)) if best else None
    if known and known.par.optimal:
        return known
    found = await search(query._replace(known=known))
    await remember(database, best, query.puzzle, query.goal, found)
    return found


async def best_known(database: Database, puzzle: str, goal: str) -> Line[Any] | None:
    """None too while the database is away, since a search can do without."""
    if best_lines.is_kept_for(puzzle, goal):
        with suppress(Unavailable):
            return await database.read(lambda session: best_lines.find(session, puzzle, goal))
    return None


async def remember(
    database: Database, known: Line[Any] | None, puzzle: str, goal: str, found: Line[Any]
) -> None:
    """For what is found outside any game. Nothing is written unless it beats what was `known`."""
    if best_lines.improves(known, puzzle, goal, found):
        with suppress(Unavailable):  # Whoever asked should have the answer all the same.
            await database.write(lambda session: best_lines.offer(session, puzzle, goal, found))


def update(session: Session, game: GameRecord, found: Line[Any] | None = None) -> GameRecord:
    """Give the game the best par that is known, counting a line just found from its start."""
    own = lines.kept(session, game).get("par")
    candidates = [line for line in (own, found) if line]
    if not candidates:
        return game
    shared = best_lines.offer(session, game.puzzle, game.goal, best_of(candidates))
    best = best_of([*candidates, shared] if shared else candidates)
    if best.par.length > game.par_length:  # A par from a table has no line of its own.
        return game
    best = best.with_bounds(game.par_lower_bound)
    if best != own:
        lines.keep(session, game, "par", best)
    return game._replace(par_length=best.par.length, par_lower_bound=best.lower_bound)


def update_by_play(session: Session, game: GameRecord, moves_to_come: Sequence[str]) -> GameRecord:
    """The same, counting the moves so far followed by these."""
    # A par that a search proved is still held to what is played, in case the proof was false.
    if game.par.optimal and not best_lines.is_kept_for(game.puzzle, game.goal):
        return game
    if game.move_count + len(moves_to_come) >= game.par_length:
        return update(session, game)
    moves = [*history.move_names(session, game, game.attempt), *moves_to_come]
    start = game.rules.decode(game.start)
    return update(session, game, replay(game.rules, start, moves, game.par_lower_bound))
