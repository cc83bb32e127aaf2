"""The worker's services, for routes. Dependencies are async, or each would cost a thread."""

import asyncio
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import ClientDisconnect

from stackpar_api.database.sessions import Database
from stackpar_api.http.access import CallerDep
from stackpar_api.http.requests import services_of
from stackpar_api.http.services import Services
from stackpar_api.solver.jobs import Job, ResultT, RunSearch
from stackpar_api.solver.waiting import Client


async def get_services(request: Request) -> Services:
    return services_of(request)


async def get_database(request: Request) -> Database:
    return services_of(request).database


async def get_page_url(request: Request) -> str:
    return services_of(request).settings.public_url or str(request.url_for("page"))


async def get_search(request: Request, caller: CallerDep) -> RunSearch:
    """A request may search any number of times. It stops when its client hangs up."""

    async def search(job: Job[ResultT]) -> ResultT:
        client = Client(caller.address, caller.player)
        searching = asyncio.create_task(services_of(request).solver.search(job, client))
        # The body has been read, so only the end of the connection is left to receive.
        hang_up = asyncio.ensure_future(request.receive())
        hang_up.add_done_callback(lambda _: searching.cancel())
        try:
            await asyncio.wait([searching])
        finally:
            hang_up.cancel()
        if searching.cancelled():
            raise ClientDisconnect
        return searching.result()

    return search


ServicesDep = Annotated[Services, Depends(get_services)]
DatabaseDep = Annotated[Database, Depends(get_database)]
SearchDep = Annotated[RunSearch, Depends(get_search)]
PageUrl = Annotated[str, Depends(get_page_url)]
"""What every link that is handed out begins with."""
