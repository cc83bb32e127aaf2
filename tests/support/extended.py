"""The service with routes such as a newcomer might add, and the one that the manual shows."""

import asyncio
from datetime import UTC, datetime
from typing import Annotated

from fastapi import Depends, Header, HTTPException
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sqlmodel import SQLModel, col, select, text, update

from stackpar_api.app import create_app
from stackpar_api.http.access import PlayerDep, current_player
from stackpar_api.http.dependencies import DatabaseDep, SearchDep
from stackpar_api.http.openapi import make_router
from stackpar_api.solver.jobs import SolveJob
from stackpar_models.records import Ends
from stackpar_models.tables import GameRow, PlayerRow
from stackpar_puzzles.abacostack.puzzle import ABACOSTACK
from tests.support.manual import manuals_code

router = make_router("extra", prefix="/extra")
open_streams = set()


@router.get("/header")
async def header(x_colour: Annotated[str | None, Header()] = None):
    return x_colour


class Options(SQLModel):
    count: int = 1


@router.post("/options")
async def options(body: Options):
    return body.count


@router.get("/forbidden")
async def forbidden():
    raise HTTPException(403, "Not you.")


@router.get("/bearer")
async def bearer(given: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]):
    return given.credentials


@router.get("/overridden")
async def overridden(caller: PlayerDep):
    return caller


@router.put("/either", status_code=201, responses={200: {"description": "It was there."}})
async def either():
    return None


@router.post("/large", max_body_size=512 * 1024)
async def large(texts: list[str]):
    return len(texts[0])


@router.get("/broken-stream", response_class=StreamingResponse)
async def broken_stream():
    yield b"so far"
    raise RuntimeError("in mid-stream")


@router.get("/endless")
async def endless():
    async def chunks():
        open_streams.add(asyncio.current_task())
        while True:
            yield b"more"
            await asyncio.sleep(0.01)

    return StreamingResponse(chunks())


@router.get("/streams")
async def streams():
    return sum(not task.done() for task in open_streams)


@router.post("/among")
async def among(ids: list[str], database: DatabaseDep):
    query = select(GameRow).where(col(GameRow.id).in_(ids))
    return [row.id for row in await database.read(lambda session: session.exec(query).all())]


@router.post("/defaults")
async def defaults(database: DatabaseDep):
    def add(session):
        player = PlayerRow(id="plain", name="Plain", created_at=datetime.now(UTC))
        session.add(player)
        session.commit()
        session.refresh(player)
        return player.removed

    return await database.write(add)


@router.post("/half-done/{game_id}")
async def half_done(game_id: str, database: DatabaseDep):
    def fail(session):
        session.exec(update(GameRow).filter_by(id=game_id).values(best=1).returning(GameRow.id))
        raise ValueError

    await database.write(fail)


@router.get("/wrong-sql")
async def wrong_sql(database: DatabaseDep):
    await database.read(lambda session: session.exec(text("SELECT nonsense FROM games")))


@router.get("/distances")
async def distances(search: SearchDep):
    goal = "...../BAA-ABB-CCC"
    line = await search(SolveJob(Ends("abacostack", "...../AAA-BBB-CCC", goal), 5))
    boards = [line.start, *(step.board for step in line.steps)]
    queries = [
        SolveJob(Ends("abacostack", ABACOSTACK.notation.encode(board), goal), 5) for board in boards
    ]
    return [found.par.length for found in await asyncio.gather(*map(search, queries))]


def extended_app():
    documented = {"__name__": "wins"}
    exec(manuals_code("## Adding a route"), documented)
    app = create_app()
    app.include_router(router)
    app.include_router(documented["router"])
    app.dependency_overrides[current_player] = lambda: "the override"
    return app
