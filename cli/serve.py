"""Running the service under Uvicorn."""

import gc
import logging
import logging.config
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import ExitStack
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI

from api.database.migrate import describe, migrate
from api.settings import load_settings

# Long enough for the longest search to finish and be answered.
_SHUTDOWN_SECONDS = 35
_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"stackpar": {"level": "INFO"}, "uvicorn.error": {"level": "INFO"}},
}
_log = logging.getLogger("stackpar")


def run_server(host: str, port: int, workers: int) -> None:
    """Raises `CannotStart` before any worker is started."""
    os.environ["STACKPAR_HOST"] = host  # Workers read their settings from the environment.
    settings = load_settings()
    logging.config.dictConfig(_LOGGING)
    migrate(settings.database)
    _log.info("Games are stored in %s", describe(settings.database))
    if settings.guests and not settings.on_loopback:
        _log.warning(
            "Serving beyond loopback with guests on: anyone can list, play and delete the "
            "guest's games. Set STACKPAR_GUESTS=false to require tokens."
        )
    # Uvicorn shuts down gracefully, and then passes the signal on to this.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as cleanup:
        if workers > 1:
            folder = cleanup.enter_context(TemporaryDirectory(prefix="stackpar-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        uvicorn.run(
            f"{__name__}:{create_worker_app.__name__}",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            ws="none",
            lifespan="on",
            log_config=_LOGGING,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )


def create_worker_app() -> FastAPI:
    from api.app import create_app

    if supervisor := multiprocessing.parent_process():

        def stop_with_supervisor() -> None:
            """A supervisor that is killed would otherwise leave its workers holding the port."""
            supervisor.join()
            signal.raise_signal(signal.SIGTERM)

        threading.Thread(target=stop_with_supervisor, daemon=True).start()
    app = create_app()
    # What is loaded by now stays for good, so the collector need not keep looking at it.
    gc.freeze()
    # No log line shows these, and finding them out is most of the cost of one.
    logging._srcfile = None
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    return app
