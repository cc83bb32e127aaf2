"""The application factory."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware import Middleware

from api.http.cors import Cors
from api.http.errors import add_error_handlers
from api.http.gate import Gate
from api.http.observer import Observer
from api.http.openapi import build_document
from api.routes import cards, games, history, pages, play, players, puzzles, service, solver
from api.services import Services, running_services
from api.settings import Settings, load_settings

_ROUTERS = (
    play.router,
    games.router,
    history.router,
    solver.router,
    cards.router,
    puzzles.router,
    players.sign_up_router,
    players.router,
    service.router,
    pages.router,
)


def create_app(settings: Settings | None = None) -> FastAPI:
    """The service. It migrates the database and starts its solvers when its lifespan begins."""
    settings = settings or load_settings()

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[dict[str, Services]]:
        async with running_services(settings) as services:
            yield {"services": services}

    app = FastAPI(
        title="Stackpar",
        version=version("stackpar"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        middleware=[
            Middleware(Observer),
            Middleware(Cors, origins=settings.cors_origins),
            Middleware(Gate, hosts=settings.host_patterns),
        ],
    )
    # One flat list is matched faster than included routers are.
    app.router.routes[:0] = [route for router in _ROUTERS for route in router.routes]
    add_error_handlers(app)
    app.openapi = cache(partial(build_document, app))  # type: ignore[method-assign]
    return app
