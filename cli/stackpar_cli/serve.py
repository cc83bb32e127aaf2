"""Running the service under Uvicorn."""

import gc
import logging
import logging.config
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from tempfile import TemporaryDirectory

import uvicorn
from starlette.types import ASGIApp
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from stackpar_api.database.migrate import migrate
from stackpar_api.http.access import who_may_do_what
from stackpar_api.settings import Settings, load_settings
from stackpar_cli import local_network, open_files
from stackpar_cli.connections import Connection, telling_connections

# Long enough for the longest search to finish and be answered.
_SHUTDOWN_SECONDS = 35
# On a busy machine, a worker needs more than Uvicorn's 5 s to import its code and show life.
_WORKER_PATIENCE_SECONDS = 30
_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"stackpar": {"level": "INFO"}, "uvicorn.error": {"level": "INFO"}},
}
_log = logging.getLogger("stackpar")


def run_server(
    host: str,
    port: int,
    workers: int,
    root_path: str = "",
    public_url: str = "",
    *,
    lan: bool = False,
) -> None:
    """Raises `CannotStart`."""
    # Workers read their settings from the environment.
    os.environ |= {
        "STACKPAR_HOST": host,
        "STACKPAR_ROOT_PATH": root_path,
        "STACKPAR_PUBLIC_URL": public_url,
    }
    if lan:
        os.environ |= local_network.settings_for(load_settings(), port)
    settings = load_settings()
    logging.config.dictConfig(_LOGGING)
    migrate(settings.database, is_server=True)
    if not settings.on_loopback or settings.public_url:
        _log.log(logging.WARNING if settings.guests else logging.INFO, who_may_do_what(settings))
    if workers > 1 and settings.database.drivername == "sqlite":
        _log.warning("One worker is best on SQLite: more are no faster. Use PostgreSQL to grow.")
    _fit_the_file_limit(settings, workers)
    if lan:
        print(local_network.invitation(settings, port), flush=True)
    config = uvicorn.Config(
        f"{__name__}:{create_worker_app.__name__}",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        root_path=settings.root_path,
        http=Connection,
        backlog=open_files.most_unaccepted(workers),
        ws="none",
        lifespan="on",
        log_config=_LOGGING,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=_WORKER_PATIENCE_SECONDS,
    )
    # Uvicorn shuts down gracefully, and then passes the signal on to this.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with suppress(KeyboardInterrupt):
        if not (_run_workers(config) if workers > 1 else _run_alone(config)):
            sys.exit(STARTUP_FAILURE)


def _run_alone(config: uvicorn.Config) -> bool:
    server = uvicorn.Server(config)
    server.run()
    return server.started


def _run_workers(config: uvicorn.Config) -> bool:
    """Uvicorn's own `run` ends with status 0 when a worker fails to start."""
    with TemporaryDirectory(prefix="stackpar-metrics-", ignore_cleanup_errors=True) as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        supervisor = Multiprocess(config, sockets=[config.bind_socket()])
        try:
            supervisor.run()
        except (OSError, SystemError):
            if not supervisor.should_exit.is_set():
                raise
            # On Windows, Uvicorn can ask its workers to stop only through a console.
            for worker in supervisor.processes:
                worker.process.terminate()
            supervisor.join_all()
    return all(worker.exitcode != STARTUP_FAILURE for worker in supervisor.processes)


def _fit_the_file_limit(settings: Settings, workers: int) -> None:
    open_files.raise_the_limit()
    if (streams := open_files.most_streams(workers)) < settings.streams:
        os.environ["STACKPAR_STREAMS"] = str(streams)
        _log.warning(
            "This system's limit of %d open files allows each worker %d connections, of which %d "
            "may be live streams. STACKPAR_STREAMS asks for %d.",
            *(open_files.file_limit(workers), open_files.most_connections(workers)),
            *(streams, settings.streams),
        )


def create_worker_app() -> ASGIApp:
    from stackpar_api.app import create_app

    if supervisor := multiprocessing.parent_process():

        def stop_with_supervisor() -> None:
            """A supervisor that is killed would otherwise leave its workers holding the port."""
            supervisor.join()
            signal.raise_signal(signal.SIGTERM)

        threading.Thread(target=stop_with_supervisor, daemon=True).start()
    # A worker that replaces another must come up even while the database is away.
    app = create_app(migrated=True)
    # What is loaded by now stays for good, so the collector need not keep looking at it.
    gc.freeze()
    # Nearly all that a request allocates is freed when it ends, if the collector waits that long.
    gc.set_threshold(20_000)
    # SQLite gives up the interpreter for every row, and a busy loop keeps it for this long.
    sys.setswitchinterval(0.001)
    # No log line shows these, and finding them out is most of the cost of one.
    logging._srcfile = None
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    return telling_connections(app)
