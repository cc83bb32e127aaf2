"""Pars that take a search: the best known for the whole server, and each game's own."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlmodel import Session

from stackpar_api.database.queues import Unavailable
from stackpar_api.database.sessions import Database
from stackpar_api.games import history, lines
from stackpar_api.solver.jobs import RunSearch, SolveJob
from stackpar_models.records import Ends, GameRecord
from stackpar_puzzles.line import Line, best_of, replay
from stackpar_puzzles.puzzle import Par
from stackpar_puzzles.registry import PUZZLES

FirstPar = tuple[Par, Line[Any] | None]
"""The par that a game starts with and, if it took a search, the line that shows it."""


async def first_par(ends: Ends, database: Database, search: RunSearch) -> FirstPar:
    if par := lines.known_par(ends):
        return par, None
    line = await best_known(database, ends) or await search(SolveJob(ends, None))
    return line.par, line


async def best_known(database: Database, ends: Ends | None) -> Line[Any] | None:
    """None too while the database is away, since a search can do without."""
    if ends:
        with suppress(Unavailable):
            return await database.read(lines.best, ends)
    return None


async def remember(
    database: Database, ends: Ends | None, known: Line[Any] | None, found: Line[Any]
) -> None:
    """For what is found outside any game. Nothing is written unless it beats what was `known`."""
    if ends and lines.improves(known, ends, found):
        with suppress(Unavailable):  # Whoever asked should have the answer all the same.
            await database.write(lines.offer, ends, found)


def update(session: Session, game: GameRecord, found: Line[Any] | None = None) -> GameRecord:
    """Give the game the best par that is known, counting a line just found from its start."""
    own = lines.kept(session, game).get("par")
    candidates = [line for line in (own, found) if line]
    if not candidates:
        return game
    shared = lines.offer(session, game.ends, best_of(candidates))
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
    if game.par.optimal and lines.known_par(game.ends):
        return game
    if game.move_count + len(moves_to_come) >= game.par_length:
        return update(session, game)
    moves = [*history.move_names(session, game, game.attempt), *moves_to_come]
    played = replay(PUZZLES[game.puzzle], game.ends.boards[0], moves, game.par_lower_bound)
    return update(session, game, played)
