"""Answering clean POSTs without Flask's request machinery, which costs far more than the rules.

It runs the same handlers, and only ever accepts. Whatever it is unsure of goes to Flask, which
reads the unusual bodies and words the errors.
"""

from time import perf_counter

import msgspec

from ..app import Service
from ..contract.messages import choose_language
from ..contract.operations import Operation
from ..contract.records import builder_of
from ..routes import OPERATIONS
from ..web.encoding import to_json
from .derived_types import reply_type, request_type

Headers = list[tuple[bytes, bytes]]
Reply = tuple[int, Headers, bytes]


class _Route:
    def __init__(self, operation: Operation) -> None:
        self._operation = operation
        self._decode = msgspec.json.Decoder(request_type(operation.request)).decode
        self._build = builder_of(operation.request, operation.record)
        self._reply_type = reply_type(operation.reply)

    def answer(self, raw: bytes, accept_language: str) -> tuple[bytes, dict[str, str]] | None:
        body = self._decode(raw)
        # The decoder silently drops unknown and repeated keys. Every key has a colon after it,
        # and no string that it accepts holds one, so a lost key shows as a lost colon.
        if to_json(body).count(b":") != raw.count(b":"):
            return None
        language = choose_language(accept_language)
        result = self._operation.answer(self._build(body), language)
        # Each stage is let go once the next exists, to lower the peak for a large call.
        del body
        result = msgspec.convert(result, self._reply_type, from_attributes=True)
        return to_json(result), self._operation.headers(language)


class FastPath:
    def __init__(self, service: Service) -> None:
        self._routes = {operation.path: _Route(operation) for operation in OPERATIONS}
        self._cors = service.cors
        self._telemetry = service.telemetry

    def answer(
        self, method: str, target: str, headers: Headers, raw: bytes, client: str | None
    ) -> Reply | None:
        """The reply that Flask would give, or None to leave the request to Flask.

        `target` is the path with any query string.
        """
        started = perf_counter()
        route = self._routes.get(target)
        given = dict(headers)
        if route is None or method != "POST" or len(given) != len(headers):
            return None
        try:
            answer = route.answer(raw, given.get(b"accept-language", b"").decode("latin-1"))
        except Exception:
            # Bad input, a contradiction or a bug: Flask meets it again, and reports it.
            return None
        if answer is None:
            return None

        content, extra = answer
        self._cors.extend(extra, given.get(b"origin", b"").decode("latin-1"))
        reply_headers = [
            (b"Content-Type", b"application/json"),
            (b"Content-Length", b"%d" % len(content)),
            *[(name.encode(), value.encode()) for name, value in extra.items()],
        ]
        self._telemetry.record(target, method, 200, perf_counter() - started, target, client)
        return 200, reply_headers, content
