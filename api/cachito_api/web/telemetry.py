"""Prometheus metrics and the access log. Neither ever sees a body."""

import json
import os
import sys
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from time import perf_counter

from flask import Flask, Response, g, request
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.multiprocess import MultiProcessCollector

_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_BUCKETS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0)
_LONGEST_LOGGED_PATH = 200


class Telemetry:
    def __init__(self, access_log: bool) -> None:
        self._access_log = access_log
        self._registry = CollectorRegistry()
        requests = Counter(
            "cachito_requests",
            "Requests answered.",
            ["route", "method", "status"],
            registry=self._registry,
        )
        latency = Histogram(
            "cachito_request_duration_seconds",
            "Time spent working out a reply.",
            ["route"],
            buckets=_BUCKETS,
            registry=self._registry,
        )
        # Looking up labels costs more than counting does.
        self._requests = cache(requests.labels)
        self._latency = cache(latency.labels)

    def record(
        self, route: str, method: str, status: int, seconds: float, path: str, client: str | None
    ) -> None:
        """`route` is a declared route's pattern, so no caller can multiply the labels."""
        method = method if method in _METHODS else "other"
        self._requests(route, method, status).inc()
        self._latency(route).observe(seconds)
        if self._access_log:
            line = {
                "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
                "client": client,
                "method": method,
                "path": path[:_LONGEST_LOGGED_PATH],
                "route": route,
                "status": status,
                "duration_ms": round(seconds * 1000, 3),
            }
            # One write a line keeps workers' lines whole. A broken log must not fail a call.
            with suppress(OSError):
                sys.stdout.write(json.dumps(line) + "\n")
                sys.stdout.flush()

    def install(self, app: Flask) -> None:
        app.before_request(_start_clock)
        app.after_request(self._record_response)
        app.add_url_rule("/metrics", "metrics", self._metrics)

    def _record_response(self, response: Response) -> Response:
        route = request.url_rule.rule if request.url_rule else "unmatched"
        seconds = perf_counter() - g.started
        status = response.status_code
        self.record(route, request.method, status, seconds, request.path, request.remote_addr)
        return response

    def _metrics(self) -> Response:
        registry = self._registry
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            registry = CollectorRegistry()
            MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)


def _start_clock() -> None:
    g.started = perf_counter()
