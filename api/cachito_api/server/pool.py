"""A worker's connections, and the memory and files that they share."""

import asyncio
import heapq
from time import monotonic
from typing import Protocol

from ..settings import ServerSettings
from ..web.logs import warn_once
from .dispatch import Dispatcher
from .framing import Request
from .replies import Reply
from .scheduler import Deliver, Scheduler

# Past the budget, large requests are refused. Past the ceiling, connections are evicted.
BUDGET_BYTES = 24 * 2**20
_CEILING_BYTES = 32 * 2**20
_BYTES_PER_CONNECTION = 1500

# Ending a connection takes tens of microseconds, and ten thousand may be due together.
_ENDINGS_PER_TURN = 500
_SECONDS_BEFORE_STALLED = 1
_MOST_UNSENT = 32


class Pooled(Protocol):
    """What the pool needs of a connection."""

    held_bytes: int
    since: float
    deadline: float

    @property
    def is_idle(self) -> bool: ...
    def read(self) -> None: ...
    def close_if_reset(self) -> None: ...
    def expire(self) -> None: ...
    def evict(self) -> None: ...


class Pool:
    def __init__(self, dispatcher: Dispatcher, settings: ServerSettings) -> None:
        self.dispatcher = dispatcher
        self.loop = asyncio.get_running_loop()
        self.scheduler = Scheduler(dispatcher, lambda: self.is_over_memory_budget)
        self.request_timeout = self.linger_seconds = settings.request_timeout
        self.keep_alive = settings.keep_alive
        self.connections: set[Pooled] = set()
        self.cut_short: set[Pooled] = set()
        """Those that have read since the last tick, and were left waiting for more."""
        self.is_over_memory_budget = self.is_stopping = False
        self._held_bytes = 0
        self._unsent: list[tuple[Deliver, Request, Reply]] = []

    def admit(self, connection: Pooled) -> None:
        self.connections.add(connection)
        self._count(_BYTES_PER_CONNECTION)
        # The request is often there already, and then the loop need never know of the socket.
        connection.read()
        self._keep_under_ceiling()

    def forget(self, connection: Pooled) -> None:
        self.connections.remove(connection)
        self._count(-_BYTES_PER_CONNECTION - connection.held_bytes)

    def hold(self, connection: Pooled, held_bytes: int) -> None:
        """Note what a connection now buffers, in and out. This may close it."""
        if connection in self.connections:
            growth, connection.held_bytes = held_bytes - connection.held_bytes, held_bytes
            self._count(growth)
            if growth > 0:
                self._keep_under_ceiling()

    def send_soon(self, deliver: Deliver, request: Request, reply: Reply) -> None:
        """Once the other requests that have come are answered too.

        Replies that go together cost far less than each between two pieces of work.
        """
        if not self._unsent:
            self.loop.call_soon(self._send_all)
        self._unsent.append((deliver, request, reply))
        if len(self._unsent) == _MOST_UNSENT:
            self._send_all()

    def _send_all(self) -> None:
        unsent, self._unsent = self._unsent, []
        for deliver, request, reply in unsent:
            deliver(request, reply)

    def stop(self) -> None:
        self.is_stopping = True
        # A client has read its last reply by then, and may well keep the socket in its pool.
        self.linger_seconds = 1

    async def end_overdue(self) -> None:
        while self.cut_short:
            self.cut_short.pop().close_if_reset()
        now, stopping = monotonic(), self.is_stopping

        def is_due(each: Pooled) -> bool:
            return each.deadline <= now or (stopping and each.is_idle)

        for count, connection in enumerate(list(filter(is_due, self.connections)), 1):
            if is_due(connection):
                connection.expire()
            if count % _ENDINGS_PER_TURN == 0:
                await asyncio.sleep(0)

    def evict_longest_waiting(self) -> bool:
        """Free some files, unless every connection is busy."""
        stalled_before = monotonic() - _SECONDS_BEFORE_STALLED
        stalled = (each for each in self.connections if each.since < stalled_before)
        evicted = heapq.nsmallest(len(self.connections) // 50 + 1, stalled, key=lambda c: c.since)
        for connection in evicted:
            connection.evict()
        return bool(evicted)

    def _count(self, growth: int) -> None:
        self._held_bytes += growth
        self.is_over_memory_budget = self._held_bytes > BUDGET_BYTES

    def _keep_under_ceiling(self) -> None:
        if self._held_bytes <= _CEILING_BYTES:
            return
        warn_once("A worker's buffers are full, so it is closing the connections that hold most.")
        for connection in sorted(self.connections, key=lambda c: (-c.held_bytes, c.since)):
            connection.evict()
            # Some way under, so that the next byte does not need another sort.
            if self._held_bytes < 0.97 * _CEILING_BYTES:
                break
