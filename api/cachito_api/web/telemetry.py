"""Counting each request in the metrics and the access log. Neither ever sees a body."""

import json
from datetime import UTC, datetime
from time import perf_counter

from flask import Flask, Response, g, request
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4

from .logs import LogStream
from .metrics import METHODS, Metrics

UNMATCHED = "unmatched"
_LONGEST_LOGGED_PATH = 200
_STDOUT = 1


class Telemetry:
    def __init__(self, metrics: Metrics, access_log: bool) -> None:
        self._metrics = metrics
        self._log = LogStream(_STDOUT, "The access log") if access_log else None

    def observe(
        self, route: str, method: str, status: int, seconds: float, path: str, client: str | None
    ) -> None:
        """`route` is a declared route's pattern, so no caller can multiply the labels."""
        method = method if method in METHODS else "other"
        self._metrics.count(route, method, status, seconds)
        if self._log:
            line = {
                "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
                "client": client,
                "method": method,
                "path": path[:_LONGEST_LOGGED_PATH],
                "route": route,
                "status": status,
                "duration_ms": round(seconds * 1000, 3),
            }
            self._log.write(json.dumps(line) + "\n")

    def install(self, app: Flask) -> None:
        """This comes after the routes, which it declares, and before the other hooks."""
        app.before_request(_start_clock)
        app.after_request(self._observe_response)
        app.add_url_rule("/metrics", "metrics", self._show_metrics)
        self._metrics.declare([*{rule.rule for rule in app.url_map.iter_rules()}, UNMATCHED])

    def _observe_response(self, response: Response) -> Response:
        route = request.url_rule.rule if request.url_rule else UNMATCHED
        seconds = perf_counter() - g.started
        status = response.status_code
        self.observe(route, request.method, status, seconds, request.path, request.remote_addr)
        return response

    def _show_metrics(self) -> Response:
        return Response(self._metrics.text(), content_type=CONTENT_TYPE_PLAIN_0_0_4)


def _start_clock() -> None:
    g.started = perf_counter()
