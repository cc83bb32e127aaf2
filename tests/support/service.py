"""The service inside the tests' own process, which is how most of them call it."""

import logging
from contextlib import ExitStack
from io import StringIO
from itertools import count
from typing import Self

import httpx
import psutil
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from stackpar_api.app import create_app
from stackpar_api.settings import Settings
from stackpar_cli.in_process import transport_to
from tests.support.processes import descendants, eventually

# A solver costs most of a second, so it starts only in the tests that search.
DEFAULTS = {"rate_limit": 1_000_000, "solver_processes": 1, "warm_solver": False}
_numbers = count()


class Reachable:
    """What a service in this process and a real server have in common."""

    url: str

    def client(self, token: str | None = None) -> httpx.Client:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(
            base_url=self.url, headers=headers, timeout=120, transport=self._transport()
        )

    def metric(self, series: str) -> float:
        with self.client() as client:
            lines = client.get("/metrics").text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(f"{series} "))

    def searches_under_way(self) -> float:
        return self.metric("stackpar_solver_queue") + self.metric("stackpar_solver_searches")

    def _transport(self) -> httpx.BaseTransport:
        raise NotImplementedError


class Service(Reachable):
    """It has no socket, so a client cannot hang up on it or follow a stream: see `Server`."""

    url = "http://127.0.0.1:8000"
    peer = "127.0.0.1"
    """Where the requests come from."""

    def __init__(self, database_url: str, **settings: object) -> None:
        self.database_url = database_url
        chosen = Settings(database_url=database_url, **DEFAULTS | settings)
        self.app = create_app(chosen)
        self.app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=chosen.trusted_proxies)
        self.app.add_middleware(self._from_the_peer)
        self._log, self._stack = StringIO(), ExitStack()

    def __enter__(self) -> Self:
        thread = f"service {next(_numbers)}"
        self._others_solvers = descendants(psutil.Process(), "stackpar_api.solver.child")
        handler = logging.StreamHandler(self._log)
        handler.setFormatter(logging.Formatter("%(levelname)s %(message)s"))
        handler.addFilter(lambda record: record.threadName == thread)
        logging.getLogger("stackpar.requests").setLevel(logging.INFO)
        logging.getLogger("stackpar").addHandler(handler)
        self._stack.callback(logging.getLogger("stackpar").removeHandler, handler)
        self._opened = self._stack.enter_context(transport_to(self.app, thread))
        return self

    def __exit__(self, *_error: object) -> None:
        self._stack.close()

    @property
    def log(self) -> str:
        return self._log.getvalue()

    def solvers(self) -> list[psutil.Process]:
        found = descendants(psutil.Process(), "stackpar_api.solver.child")
        return [each for each in found if each not in self._others_solvers]

    def until_warm(self) -> Self:
        eventually(lambda: self.metric("stackpar_solver_processes"), seconds=300)
        return self

    def _transport(self) -> httpx.BaseTransport:
        return self._opened

    def _from_the_peer(self, app):
        return lambda scope, *channel: app(scope | {"client": (self.peer, 123)}, *channel)
