"""One client's socket: read a whole request under a deadline, answer it, and write the reply.

It reads only once all before is answered and sent. So what a client sends ahead waits in the
kernel, and the end of its input is never seen before its last reply.
"""

import socket
from collections.abc import Callable
from math import inf
from time import monotonic
from typing import Final

from ..contract import problems
from ..contract.limits import SMALL_BYTES
from ..contract.problems import ProblemError
from .framing import Request, RequestReader
from .pool import Pool
from .replies import CLOSE, CONTINUE, KEEP_ALIVE, Reply, on_the_wire
from .scheduler import Job

_BYTES_PER_READ = 64 * 1024
_REQUESTS_PER_TURN = 8

# What it waits for. Not an Enum, whose members are slow to look up before Python 3.12.
_FIRST_BYTE: Final = "first byte"
_NEXT_REQUEST: Final = "next request"
_HEAD: Final = "head"
_BODY: Final = "body"
_OUR_TURN: Final = "our turn"
_ROOM_TO_WRITE: Final = "room to write"
_HANG_UP: Final = "hang-up"
_NOTHING: Final = "nothing"
_READING = frozenset({_FIRST_BYTE, _NEXT_REQUEST, _HEAD, _BODY, _HANG_UP})


class Connection:
    __slots__ = (
        "_awaited",
        "_client",
        "_is_watched",
        "_job",
        "_pool",
        "_reader",
        "_socket",
        "_write_more",
        "deadline",
        "held_bytes",
        "since",
    )

    _awaited: str
    since: float
    deadline: float

    def __init__(self, pool: Pool, peer: socket.socket, client: str) -> None:
        peer.setblocking(False)
        self._pool = pool
        self._socket = peer
        self._client = client
        self._reader = RequestReader()
        self._is_watched = False
        self._job: Job | None = None
        self._write_more: Callable[[], None] | None = None
        self.held_bytes = 0
        self._await(_FIRST_BYTE, pool.request_timeout)

    @property
    def is_idle(self) -> bool:
        return self._awaited is _NEXT_REQUEST

    def read(self) -> None:
        if self._awaited is _OUR_TURN:
            # Only now, as most clients send nothing more until they have their reply.
            self._watch(False)
            return
        try:
            data = self._socket.recv(_BYTES_PER_READ)
        except BlockingIOError:
            self._watch(True)
            return
        except OSError:
            data = b""
        if not data:
            self.close()
        elif self._awaited is _HANG_UP:
            self._pool.cut_short.add(self)
        else:
            self._reader.unread += data
            self._serve()

    def close_if_reset(self) -> None:
        """uvloop reports a reset only once, and a read that finds bytes before it misses it."""
        is_open = self._awaited is not _NOTHING
        if is_open and self._socket.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
            self.close()

    def expire(self) -> None:
        """End the wait, unless what it is for has come while the worker was busy."""
        since = self.since
        if self._awaited in _READING:
            self.read()
        elif self._write_more:
            # The kernel says that there is room only once there is plenty.
            self._write_more()
        if self.since != since or self._awaited is _NOTHING:
            return
        if self._awaited in (_HEAD, _BODY):
            self._refuse(problems.request_timeout())
        else:
            self.close()

    def evict(self) -> None:
        """Close now, to make room for others."""
        if self._awaited in (_HEAD, _BODY):
            self._refuse(problems.overloaded())
        self.close()

    def close(self) -> None:
        if self._awaited is _NOTHING:
            return
        if self._awaited is _ROOM_TO_WRITE:
            self._pool.loop.remove_writer(self._socket.fileno())
        if self._job:
            self._job.cancel()
        self._awaited, self._job, self._write_more = _NOTHING, None, None
        self._watch(False)
        self._socket.close()
        self._reader.release()
        self._pool.forget(self)

    def _serve(self) -> None:
        pool, reader = self._pool, self._reader
        for _ in range(_REQUESTS_PER_TURN):
            request = reader.next_request() if reader.unread else None
            if request is None:
                self._await_input()
                return
            reply = pool.scheduler.answer_inline(request, self._client, pool.is_over_memory_budget)
            if reply is None:
                self._queue(request)
                return
            if not reader.unread and len(reply[2]) <= SMALL_BYTES:
                self._await(_OUR_TURN, inf)
                pool.send_soon(self._deliver, request, reply)
                return
            if not self._send(request, reply):
                return
        self._await_our_turn(0)
        pool.loop.call_soon(self._resume)

    def _resume(self) -> None:
        if self._awaited is _OUR_TURN:
            self._await(_NEXT_REQUEST, self._pool.keep_alive)
            self._serve()

    def _await_input(self) -> None:
        pool, reader = self._pool, self._reader
        self._watch(True)
        if not (reader.pending or reader.unread):
            if self.held_bytes:
                pool.hold(self, 0)
            return
        pool.cut_short.add(self)
        held = reader.held_bytes
        if pool.is_over_memory_budget and max(held, reader.declared_bytes) > SMALL_BYTES:
            self._refuse(problems.overloaded())
            return
        awaited = _BODY if reader.pending else _HEAD
        if awaited is not self._awaited:
            self._await(awaited, pool.request_timeout)
            if reader.pending and b"expect" in reader.pending.headers:
                self._invite_body(reader.pending)
        pool.hold(self, held)

    def _invite_body(self, request: Request) -> None:
        asks = request.headers[b"expect"].lower() == b"100-continue" and not request.is_http_1_0
        if asks and self._write(CONTINUE) != len(CONTINUE):
            self.close()

    def _queue(self, request: Request) -> None:
        pool = self._pool
        if pool.is_over_memory_budget and len(request.body) > SMALL_BYTES:
            request.refusal, request.keep_alive = problems.overloaded(), False
            self._send_refusal(request)
            return
        self._job = Job(request, self._client, self._deliver, self.close_if_reset)
        pool.scheduler.add(self._job)
        self._await_our_turn(request.held_bytes)

    def _deliver(self, request: Request, reply: Reply) -> None:
        self._job = None
        if self._send(request, reply):
            self._serve()

    def _await_our_turn(self, request_bytes: int) -> None:
        self._await(_OUR_TURN, inf)
        self._pool.hold(self, request_bytes + self._reader.held_bytes)

    def _refuse(self, problem: ProblemError) -> None:
        self._send_refusal(self._reader.give_up(problem))

    def _send_refusal(self, request: Request) -> None:
        assert request.refusal is not None
        self._send(request, self._pool.dispatcher.refuse(request, request.refusal, self._client))

    def _send(self, request: Request, reply: Reply) -> bool:
        """Whether all of the reply has gone, and another request may follow."""
        stays = request.keep_alive and not self._pool.is_stopping
        data = on_the_wire(reply, (KEEP_ALIVE if request.is_http_1_0 else b"") if stays else CLOSE)
        # Closing on a client that is still sending resets it before it reads the reply.
        lingers = not stays and bool(request.keep_alive or request.refusal or self._reader.unread)
        sent = self._write(data)
        if sent == len(data):
            return self._after_reply(stays, lingers)
        if sent is not None:
            self._send_later(memoryview(data)[sent:], stays, lingers)
        return False

    def _send_later(self, rest: memoryview, stays: bool, lingers: bool) -> None:
        pool = self._pool

        def write_more() -> None:
            nonlocal rest
            if sent := self._write(rest):
                rest = rest[sent:]
                self._await(_ROOM_TO_WRITE, 2 * pool.request_timeout)
            if not rest:
                self._write_more = None
                pool.loop.remove_writer(self._socket.fileno())
                if self._after_reply(stays, lingers):
                    self._serve()

        self._watch(False)
        self._await(_ROOM_TO_WRITE, 2 * pool.request_timeout)
        self._write_more = write_more
        pool.loop.add_writer(self._socket.fileno(), write_more)
        # A view keeps all of the reply alive, not only what is left of it.
        pool.hold(self, memoryview(rest.obj).nbytes + self._reader.held_bytes)

    def _write(self, data: bytes | memoryview) -> int | None:
        """How much of `data` the kernel took, or None if the client has gone."""
        try:
            return self._socket.send(data)
        except BlockingIOError:
            return 0
        except OSError:
            self.close()
            return None

    def _after_reply(self, stays: bool, lingers: bool) -> bool:
        if stays:
            self._await(_NEXT_REQUEST, self._pool.keep_alive)
        elif lingers:
            self._linger()
        else:
            self.close()
        return stays

    def _linger(self) -> None:
        self._await(_HANG_UP, self._pool.linger_seconds)
        self._reader.release()
        self._pool.hold(self, 0)
        try:
            self._socket.shutdown(socket.SHUT_WR)
        except OSError:
            self.close()
        else:
            self._watch(True)

    def _await(self, awaited: str, seconds: float) -> None:
        self._awaited = awaited
        self.since = now = monotonic()
        self.deadline = now + seconds

    def _watch(self, wanted: bool) -> None:
        if wanted != self._is_watched:
            self._is_watched = wanted
            if wanted:
                self._pool.loop.add_reader(self._socket.fileno(), self.read)
            else:
                self._pool.loop.remove_reader(self._socket.fileno())
