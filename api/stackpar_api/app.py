"""The application factory, which is the one place that knows every feature."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from stackpar import __version__
from stackpar_api import cards, catalogue, monitoring, pages, tasks
from stackpar_api.challenges import marks
from stackpar_api.challenges import routes as challenges
from stackpar_api.database.migrate import migrate
from stackpar_api.games import play_routes
from stackpar_api.games import routes as games
from stackpar_api.http import receipts
from stackpar_api.http.errors import HANDLERS
from stackpar_api.http.gate import Cors, Gate
from stackpar_api.http.observer import Observer
from stackpar_api.http.openapi import COMMON_PROBLEMS, Api
from stackpar_api.http.services import Services, running_services
from stackpar_api.players import removal
from stackpar_api.players import routes as players
from stackpar_api.settings import Settings, load_settings
from stackpar_api.sharing import routes as sharing
from stackpar_api.solving import routes as solving
from stackpar_models.problems import PROBLEM_TYPES

MAX_BODY_BYTES = 256 * 1024
# Routes are tried in order, so the busiest come first.
_ROUTERS = (
    play_routes.router,
    games.router,
    games.history_router,
    solving.router,
    solving.review_router,
    cards.router,
    tasks.router,
    catalogue.router,
    players.router,
    sharing.router,
    sharing.spectator_router,
    challenges.router,
    monitoring.router,
    catalogue.problem_router,
    pages.router,
)
_SWEEPS = removal.sweep, receipts.remove_expired
_GAME_LISTENERS = (marks.follow_game,)
_TAGS = {
    "games": "Make, find and remove games.",
    "play": "Moves, undo, reset and quit.",
    "history": "What was played.",
    "solver": "Hints and shortest solutions.",
    "reviews": "Where a list of moves goes wrong.",
    "cards": "AbacoStack's cards, with their par.",
    "tasks": "Sets of different puzzles, from easy to hard.",
    "puzzles": "Rules, notation and sizes.",
    "players": "Tokens that keep games private.",
    "sharing": "Let others watch a game, live.",
    "challenges": "The same puzzles for a class, some friends, or everyone for a day.",
    "service": "Health, metrics and the meaning of errors.",
}


def create_app(settings: Settings | None = None, *, migrated: bool = False) -> FastAPI:
    """The service. Its lifespan migrates the database, if that is not done, and starts solvers."""
    settings = settings or load_settings()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Services]]:
        if not migrated:
            await asyncio.to_thread(migrate, settings.database, is_server=True)
        async with running_services(settings, _SWEEPS, _GAME_LISTENERS) as services:
            app.state.services = services  # For the lifespans of the routers, which run next.
            yield {"services": services}

    app = Api(
        title="Stackpar",
        version=__version__,
        summary="AbacoStack and the Tower of Hanoi, with the fewest moves for each.",
        description=_welcome(settings),
        license_info={"name": "MIT", "identifier": "MIT"},
        openapi_tags=[{"name": name, "description": text} for name, text in _TAGS.items()],
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=HANDLERS,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        middleware=[
            Middleware(Observer),
            Middleware(Cors, origins=settings.cors_origins),
            Middleware(Gate, hosts=settings.host_patterns, uncounted=pages.PATHS),
            Middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES),
        ],
    )
    for router in _ROUTERS:
        app.include_router(router)
    return app


def _welcome(settings: Settings) -> str:
    """Swagger UI's introduction, which says truly what this server asks for."""
    listers = "anyone" if settings.guests else "only the server's own machine"
    account, guest = (
        "You need no account.",
        f"Without a token you are the **guest**. Whoever has the id of a guest's game can play "
        f"it, and {listers} can list them.",
    )
    signing_up = "**POST /players** gives you a token for the **Authorize** button"
    if settings.signup_key:
        signing_up += ", once you have entered this server's sign-up key there"
    if settings.guests is False:
        account, guest = (
            f"This server needs an account: {signing_up}.",
            "This server takes no guests.",
        )
    text = Path(__file__).with_name("welcome.md").read_text(encoding="utf-8")
    kinds = (PROBLEM_TYPES[code] for code in COMMON_PROBLEMS)
    errors = "\n".join(f"| {each.status} | `{each.code}` | {each.description} |" for each in kinds)
    return text.format(account=account, guest=guest, signing_up=signing_up, errors=errors)
