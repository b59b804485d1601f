"""Choosing a request's way through: the fast path, or Flask."""

import gc
from collections.abc import Callable
from time import perf_counter

from ..app import Service
from ..contract.limits import SMALL_BYTES
from ..contract.problems import ProblemError
from ..routing import find_route
from ..web.error_handlers import report_bug
from ..web.telemetry import UNMATCHED
from .fast_path import FastPath
from .framing import Request
from .replies import Reply
from .wsgi import call_flask, path_of


class Dispatcher:
    def __init__(
        self, service: Service, count_wait: Callable[[str, float], None] = lambda *_: None
    ) -> None:
        self._app, self._root_path = service.app, service.root_path
        self._fast_path = FastPath(service)
        self.note_wait = count_wait
        self._exact = {
            (prefix + rule.rule).encode(): rule.rule
            for prefix in (service.root_path, "")
            for rule in service.app.url_map.iter_rules()
        }

    def route_of(self, request: Request) -> str:
        """The declared pattern. Most requests name it exactly, and one look-up is enough."""
        if route := self._exact.get(request.target.partition(b"?")[0]):
            return route
        found = find_route(path_of(request), self._root_path)
        # Flask writes a part of the path in angle brackets.
        return found[0].path.replace("{", "<").replace("}", ">") if found else UNMATCHED

    def refuse(self, request: Request, problem: ProblemError, client: str | None) -> Reply:
        route = self.route_of(request)
        return self._fast_path.refuse(route, request, problem, client, perf_counter())

    def answer(
        self, route: str, request: Request, client: str | None, is_over_budget: bool
    ) -> Reply:
        if reply := self._fast_path.answer_clean(route, request, client, is_over_budget):
            return reply
        try:
            reply = self._fast_path.answer_unusual(route, request, client, is_over_budget)
            return reply or call_flask(self._app, request, client, is_over_budget)
        except Exception as error:
            return self.refuse(request, report_bug(error, "Flask"), client)
        finally:
            # marshmallow's errors form cycles that hold the body, and the collector would come
            # too late: it counts objects, not bytes.
            if len(request.body) > SMALL_BYTES:
                gc.collect()
