"""The gunicorn worker: it accepts connections, keeps time, and stops without losing a request."""

import asyncio
import errno
import os
import resource
import select
import signal
import socket
from math import inf
from time import monotonic

import uvloop
from gunicorn.workers import base

from ..web.logs import warn_once
from .connection import Connection
from .connection_counts import ConnectionCounts
from .pool import Pool

_SECONDS_PER_TICK = 0.25
_SECONDS_FOR_AN_ORPHAN = 1.5
_ACCEPTS_PER_TURN = 64
# A worker with more than its share leaves a new client to the others, and looks again this often.
_SECONDS_BETWEEN_LOOKS = 0.002
# If they leave it waiting for this long they are stuck, and it takes every client for a while.
_SECONDS_LEFT_TO_OTHERS = 0.1
_SECONDS_STANDING_IN = 1
# For the event loop, the logs and the pages' files.
_FILES_KEPT_FREE = 32
_OUT_OF_ROOM = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)


class Worker(base.Worker):  # type: ignore[misc]
    def init_signals(self) -> None:
        super().init_signals()
        # A closing terminal signals the whole process group, not only the master.
        signal.signal(signal.SIGHUP, self.handle_exit)

    def run(self) -> None:
        uvloop.run(self._serve())

    async def _serve(self) -> None:
        pool = self._pool = Pool(self.wsgi, self.app.settings)
        [listener] = self.sockets
        self._listener: socket.socket = listener.sock
        self._file_limit = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        self._is_accepting = self._is_leaving_to_others = False
        self._connection_counts: ConnectionCounts = self.app.connection_counts
        self._standing_in_until = 0.0
        self._connection_counts.has_too_many(0)
        self._set_accepting(True)
        self.log.info("Worker ready")
        while self.alive and not self._is_orphan():
            self._set_accepting(not self._is_leaving_to_others)
            self._connection_counts.has_too_many(len(pool.connections))
            await self._tick()

        pool.stop()
        self._standing_in_until = inf
        # Closing the listener resets the clients that wait in its queue.
        self._accept(self.cfg.backlog)
        self._set_accepting(False)
        self._connection_counts.withdraw()
        self._listener.close()
        await pool.end_overdue()
        if pool.connections:
            self.log.info("Waiting for %d connections", len(pool.connections))
        deadline = inf
        while pool.connections and monotonic() < deadline:
            if self._is_orphan():
                deadline = min(deadline, monotonic() + _SECONDS_FOR_AN_ORPHAN)
            await self._tick()
        pool.scheduler.side_threads.shutdown(cancel_futures=True)

    async def _tick(self) -> None:
        """One timer for all connections costs less than one for each request."""
        self.notify()
        await asyncio.sleep(_SECONDS_PER_TICK)
        await self._pool.end_overdue()

    def _is_orphan(self) -> bool:
        return bool(os.getppid() != self.ppid)

    def _set_accepting(self, wanted: bool) -> None:
        if wanted and not self._is_accepting:
            self._pool.loop.add_reader(self._listener.fileno(), self._accept, _ACCEPTS_PER_TURN)
        elif self._is_accepting and not wanted:
            self._pool.loop.remove_reader(self._listener.fileno())
        self._is_accepting = wanted

    def _accept(self, most: int) -> None:
        for _ in range(most):
            has_too_many = self._connection_counts.has_too_many(len(self._pool.connections))
            if has_too_many and monotonic() > self._standing_in_until:
                self._set_accepting(False)
                self._leave_to_others(monotonic())
                return
            is_full = 0 <= self._file_limit <= len(self._pool.connections) + _FILES_KEPT_FREE
            if is_full and not self._make_room():
                return
            try:
                peer, address = self._listener.accept()
            except BlockingIOError:
                return
            except OSError as error:
                # Any other error is one client's, who has gone.
                if error.errno in _OUT_OF_ROOM and not self._make_room():
                    return
            else:
                # macOS gives no address for a client that has already gone.
                client = address[0] if isinstance(address, tuple) else ""
                self._pool.admit(Connection(self._pool, peer, client))

    def _leave_to_others(self, since: float) -> None:
        def look_again() -> None:
            self._is_leaving_to_others = False
            if self._pool.is_stopping:
                return
            listener = select.poll()
            listener.register(self._listener, select.POLLIN)
            if listener.poll(0) and self._connection_counts.has_too_many(
                len(self._pool.connections)
            ):
                if monotonic() - since < _SECONDS_LEFT_TO_OTHERS:
                    self._leave_to_others(since)
                    return
                self._standing_in_until = monotonic() + _SECONDS_STANDING_IN
            self._set_accepting(True)

        self._is_leaving_to_others = True
        self._pool.loop.call_later(_SECONDS_BETWEEN_LOOKS, look_again)

    def _make_room(self) -> bool:
        warn_once(
            f"A worker is at its limit of {self._file_limit} open files, so it is closing the "
            "connections that have waited longest. Raise the limit, as with `ulimit -n`."
        )
        if self._pool.evict_longest_waiting():
            return True
        # New clients wait in the queue until the next tick.
        self._set_accepting(False)
        return False
