"""The service inside this process, behind an HTTP transport that opens no port."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx
from anyio.from_thread import start_blocking_portal
from fastapi import FastAPI
from starlette.types import Receive, Scope, Send

from stackpar_api.app import create_app
from stackpar_api.database.migrate import migrate
from stackpar_api.settings import load_settings

# Whoever can open the database needs no guarding against.
_AT_HOME = {"guests": True, "allowed_hosts": ["*"], "rate_limit": 0, "solver_processes": 1}


@contextmanager
def in_process_transport() -> Iterator[httpx.BaseTransport]:
    settings = load_settings().model_copy(update=_AT_HOME)
    migrate(settings.database)  # On this thread, which hears Ctrl-C.
    with transport_to(create_app(settings, migrated=True)) as transport:
        yield transport


@contextmanager
def transport_to(app: FastAPI, thread_name: str = "service") -> Iterator[httpx.BaseTransport]:
    """Runs the app on a thread of its own. An answer comes whole, so it cannot be a live stream."""
    with (
        start_blocking_portal(name=thread_name) as portal,
        portal.wrap_async_context_manager(app.router.lifespan_context(app)) as state,
    ):

        async def app_with_state(scope: Scope, receive: Receive, send: Send) -> None:
            await app({**scope, "state": dict(state or {})}, receive, send)

        async def answer(request: httpx.Request) -> httpx.Response:
            response = await httpx.ASGITransport(app_with_state).handle_async_request(request)
            return httpx.Response(
                response.status_code, headers=response.headers, content=await response.aread()
            )

        def send(request: httpx.Request) -> httpx.Response:
            response = portal.start_task_soon(answer, request)
            try:
                return response.result()
            finally:
                response.cancel()  # After Ctrl-C, the portal would wait for it for ever.

        yield httpx.MockTransport(send)
