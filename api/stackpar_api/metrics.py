"""Prometheus metrics. With several workers, they add theirs up through files in one folder."""

import os
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        self._requests = Counter(
            "stackpar_requests",
            "Requests answered.",
            ["method", "route", "status"],
            registry=self._registry,
        )
        self._latency = Histogram(
            "stackpar_request_duration_seconds",
            "Time from a request's arrival to its answer.",
            ["method", "route"],
            buckets=_SECONDS,
            registry=self._registry,
        )
        self._series: dict[tuple[str, str, int], tuple[Counter, Histogram]] = {}
        self.searches_waiting = self._gauge("solver_queue", "Searches that wait for a process.")
        self.searches_running = self._gauge("solver_searches", "Searches under way.")
        self.solvers_ready = self._gauge("solver_processes", "Solver processes that are warm.")

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        key = (method, route, status)
        if key not in self._series:
            self._series[key] = self._requests.labels(*key), self._latency.labels(method, route)
        requests, latency = self._series[key]
        requests.inc()
        latency.observe(seconds)

    def render(self) -> bytes:
        if not (folder := os.environ.get("PROMETHEUS_MULTIPROC_DIR")):
            return generate_latest(self._registry)
        _forget_dead_workers(Path(folder))
        everyone = CollectorRegistry()
        MultiProcessCollector(everyone)
        return generate_latest(everyone)

    def _gauge(self, name: str, meaning: str) -> Gauge:
        return Gauge(
            f"stackpar_{name}", meaning, registry=self._registry, multiprocess_mode="livesum"
        )


def _forget_dead_workers(folder: Path) -> None:
    """A worker that was killed could not take back its share of the gauges."""
    for file in folder.glob("gauge_livesum_*.db") if os.name == "posix" else ():
        worker = int(file.stem.rpartition("_")[2])
        try:
            os.kill(worker, 0)
        except OSError:
            mark_process_dead(worker)
