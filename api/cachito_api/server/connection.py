"""Deadlines and problem replies for gunicorn's ASGI protocol.

The stock protocol waits for ever on half-sent headers, or on a client that never reads. The
hooks used here are private, so pyproject.toml bounds gunicorn's version, and tests/server
covers each of them.
"""

import asyncio
from enum import Enum, auto
from typing import Any

from gunicorn.asgi.protocol import ASGIProtocol

from ..contract import problems
from ..contract.problems import ProblemError


class _Phase(Enum):
    CONNECTED = auto()
    READING_HEADERS = auto()
    ANSWERING = auto()
    IDLE = auto()


class Connection(ASGIProtocol):  # type: ignore[misc]
    def connection_made(self, transport: asyncio.Transport) -> None:
        self._enter(_Phase.CONNECTED, self.worker.request_timeout)
        self.worker.connections.add(self)
        super().connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.worker.connections.discard(self)
        super().connection_lost(exc)

    def eof_received(self) -> bool:
        """Stay open for a client that sent a whole request, and now only listens."""
        if self._body_receiver is None or not self._body_receiver._complete:
            return False
        self._current_request.must_close = True
        return True

    @property
    def is_between_requests(self) -> bool:
        return self._phase in (_Phase.IDLE, _Phase.CONNECTED)

    def start_idling(self) -> None:
        self._enter(_Phase.IDLE, self._keepalive)

    def close_if_due(self, now: float) -> None:
        holds_up_shutdown = self._phase is _Phase.IDLE and not self.worker.alive
        if now < self._deadline and not holds_up_shutdown:
            return
        if self._phase is _Phase.ANSWERING:
            self.transport.abort()
            return
        if self._phase is _Phase.READING_HEADERS:
            self._send_problem(problems.request_timeout())
        self.close()

    def close(self) -> None:
        self._close_transport()
        # Closing waits for the client to read what is left, so that needs a deadline too.
        self._enter(_Phase.ANSWERING, self.worker.request_timeout)

    def _enter(self, phase: _Phase, seconds: float) -> None:
        self._phase = phase
        self._deadline = self.worker.loop.time() + seconds

    def _feed_callback_parser(self, data: bytes) -> Any:
        """Called with new bytes, and with any that were waiting behind the last request."""
        holds_headers = self._current_request is None and not data.isspace()
        if holds_headers and self._phase is not _Phase.READING_HEADERS:
            self._enter(_Phase.READING_HEADERS, self.worker.request_timeout)
        try:
            return super()._feed_callback_parser(data)
        except ValueError:
            # The parser lets int() fail on a length of thousands of digits.
            self._send_error_response(400, "a length is too long to read")
            self._close_transport()
            return False

    def _arm_keepalive_timer(self) -> None:
        """Called when a reply is complete and no next request is waiting."""
        if self._phase is _Phase.ANSWERING:
            self.start_idling()

    def _cancel_keepalive_timer(self) -> None:
        """Called when a request's headers are in."""
        # Time for the body, which the bridge enforces with a 408, and then to read the reply.
        self._enter(_Phase.ANSWERING, 2 * self.worker.request_timeout)

    def _is_websocket_upgrade(self, request: Any) -> bool:
        return False

    def _send_error_response(self, status: int, message: str, extra_headers: Any = ()) -> None:
        if status == 500:
            self._send_problem(problems.internal_error())
        else:
            detail = f"The request is not valid HTTP/1.1: {message[:200]}"
            self._send_problem(problems.bad_request(status, detail))

    def _send_problem(self, problem: ProblemError) -> None:
        body = problem.to_json()
        head = (
            f"HTTP/1.1 {problem.status} {problem.title}\r\n"
            f"Content-Type: {problems.MEDIA_TYPE}\r\n"
            f"Content-Length: {len(body)}\r\n"
            "Connection: close\r\n\r\n"
        )
        self._safe_write(head.encode("ascii") + body)
