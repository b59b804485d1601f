"""Answering POSTs without Flask's request machinery, which costs far more than the rules.

It runs the same handlers. msgspec reads only a body that it is sure of, and marshmallow reads any
other, or words its faults.
"""

from collections.abc import Callable
from functools import lru_cache
from time import perf_counter

import msgspec

from ..app import Service
from ..contract import problems
from ..contract.body import says_latin_1
from ..contract.languages import choose_language
from ..contract.limits import SMALL_BYTES
from ..contract.operations import Operation, Sent
from ..contract.problems import ProblemError
from ..routes import OPERATIONS
from ..web.encoding import to_json
from ..web.error_handlers import report_bug
from .derived_types import encode_reply, reply_type, request_type
from .framing import Request
from .remembered import RememberedReplies
from .replies import Reply, header_lines

_LONGEST_USUAL_HEADERS = 400
_BACKSLASH, _QUESTION_MARK = b"\\?"


class _Route:
    def __init__(self, operation: Operation) -> None:
        self.operation = operation
        self._reply_type = reply_type(operation.reply)
        self._check = msgspec.json.Decoder(request_type(operation.request)).decode
        self._build: Callable[[bytes], object] = msgspec.json.Decoder(operation.model).decode

    def read(self, raw: bytes) -> object | None:
        try:
            without_nulls = to_json(self._check(raw))
            # A decoder keeps the last of a repeated key. Every key has a colon after it, so a lost
            # key shows as a lost colon. One that a string spells as an escape is counted too.
            colons = raw.count(b":")
            if _BACKSLASH in raw:
                colons += raw.lower().count(rb"\u003a")
            kept = to_json(msgspec.json.decode(raw)) if b"null" in raw else without_nulls
            return self._build(without_nulls) if kept.count(b":") == colons else None
        except (ValueError, RecursionError):
            return None

    def encode(self, reply: object) -> bytes:
        return encode_reply(reply, self._reply_type)


class FastPath:
    """Each way gives the reply that Flask would, or None for any other kind of request."""

    def __init__(self, service: Service) -> None:
        self._routes = {operation.path: _Route(operation) for operation in OPERATIONS}
        self._cors = service.cors
        self._observe = service.telemetry.observe
        self._usual_headers = lru_cache(maxsize=512)(self._success_headers)
        self._remembered = RememberedReplies()

    def answer_clean(
        self, path: str, request: Request, client: str | None, is_over_budget: bool
    ) -> Reply | None:
        """To a POST whose body msgspec is sure of."""
        started = perf_counter()
        route = self._routes.get(path)
        if route is None or request.method != "POST":
            return None
        headers, body, operation = request.headers, request.body, route.operation
        if _QUESTION_MARK in request.target and operation.misplaced_in(request.query):
            return None
        if not body.isascii() and says_latin_1(_text(headers, b"content-type")):
            return None

        asked = headers.get(b"accept-language", b""), headers.get(b"origin", b"")
        is_usual = len(asked[0]) + len(asked[1]) < _LONGEST_USUAL_HEADERS
        language, lines = (self._usual_headers if is_usual else self._success_headers)(
            route, *asked
        )
        content = self._remembered.get(path, language, body) if operation.is_remembered else None
        if content is None:
            if (model := route.read(body)) is None:
                return None
            try:
                content = route.encode(operation.answer(model, language))
            except Exception as error:
                return self._fail(operation, request, error, client, started)
            if operation.is_remembered:
                self._remembered.keep(path, language, body, content)
        return self._succeed(path, request, lines, content, client, is_over_budget, started)

    def answer_unusual(
        self, path: str, request: Request, client: str | None, is_over_budget: bool
    ) -> Reply | None:
        """To any other POST to an operation. marshmallow reads it, or words its faults."""
        started = perf_counter()
        route = self._routes.get(path)
        if route is None or request.method != "POST":
            return None
        names = b"content-type", b"content-encoding", b"accept-language"
        sent = Sent(request.body, request.query, *(_text(request.headers, n) for n in names))
        try:
            headers, content = route.operation.respond(sent, route.encode)
        except Exception as error:
            return self._fail(route.operation, request, error, client, started)
        self._cors.extend(headers, _text(request.headers, b"origin"))
        lines = header_lines(headers.items())
        return self._succeed(path, request, lines, content, client, is_over_budget, started)

    def _succeed(
        self,
        path: str,
        request: Request,
        lines: bytes,
        content: bytes,
        client: str | None,
        is_over_budget: bool,
        started: float,
    ) -> Reply:
        if is_over_budget and len(content) > SMALL_BYTES:
            return self.refuse(path, request, problems.overloaded(), client, started)
        self._observe(path, "POST", 200, perf_counter() - started, path, client)
        return 200, b"%bContent-Length: %d\r\n" % (lines, len(content)), content

    def _fail(
        self,
        operation: Operation,
        request: Request,
        error: Exception,
        client: str | None,
        started: float,
    ) -> Reply:
        problem = error if isinstance(error, ProblemError) else report_bug(error, operation.name)
        return self.refuse(operation.path, request, problem, client, started)

    def refuse(
        self,
        route: str,
        request: Request,
        problem: ProblemError,
        client: str | None,
        started: float,
    ) -> Reply:
        """A problem reply without Flask, as thousands of clients can time out at once."""
        content = problem.to_json()
        headers = {"Content-Type": problems.MEDIA_TYPE, "Content-Length": str(len(content))}
        headers |= problem.headers
        self._cors.extend(headers, request.headers.get(b"origin", b"").decode("latin-1"))
        path = request.target.partition(b"?")[0].decode("latin-1")
        self._observe(route, request.method, problem.status, perf_counter() - started, path, client)
        lines = header_lines(headers.items())
        return problem.status, lines, b"" if request.method == "HEAD" else content

    def _success_headers(self, route: _Route, languages: bytes, origin: bytes) -> tuple[str, bytes]:
        """The language of a reply, and its header lines."""
        language = choose_language(languages.decode("latin-1"))
        headers = route.operation.headers(language)
        self._cors.extend(headers, origin.decode("latin-1"))
        return language, header_lines(headers.items())


def _text(headers: dict[bytes, bytes], name: bytes) -> str:
    return headers.get(name, b"").decode("latin-1")
