"""Logs that never hold up or fail a call: a thread writes them, or else they are dropped."""

import atexit
import logging
import os
import select
import threading
import time
from collections import deque
from functools import cache

LOGGER = logging.getLogger("cachito_api")

_MOST_WAITING_BYTES = 2 * 2**20
_SECONDS_BETWEEN_WRITES = 0.02
_SECONDS_TO_FINISH = 0.5
# A pipe keeps a write of this size whole, so workers' lines are not mixed.
_ATOMIC_BYTES = getattr(select, "PIPE_BUF", 512)


@cache
def warn_once(message: str) -> None:
    LOGGER.warning(message)


class LogStream:
    """A text stream to a file descriptor, for whole lines."""

    _writer: threading.Thread | None

    def __init__(self, descriptor: int, name: str) -> None:
        self._descriptor = descriptor
        self._name = name
        self._start_afresh()
        atexit.register(self._finish)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._start_afresh)

    def write(self, line: str) -> None:
        data = line.encode(errors="backslashreplace")
        with self._lock:
            has_room = self._waiting_bytes < _MOST_WAITING_BYTES
            if has_room:
                self._lines.append(data)
                self._waiting_bytes += len(data)
                if self._writer is None:
                    self._writer = threading.Thread(target=self._write_all, daemon=True)
                    self._writer.start()
        if not has_room:
            self._report("is not being read")

    def _start_afresh(self) -> None:
        self._lock = threading.Lock()
        self._lines: deque[bytes] = deque()
        self._waiting_bytes = 0
        self._writer = None
        self._has_reported = False

    def _write_all(self) -> None:
        while True:
            with self._lock:
                lines, self._lines = self._lines, deque()
                if not lines:
                    self._writer = None
                    return
            while lines:
                data = lines.popleft()
                while lines and len(data) + len(lines[0]) <= _ATOMIC_BYTES:
                    data += lines.popleft()
                self._write_whole(data)
                with self._lock:
                    self._waiting_bytes -= len(data)
            # Waking for each line would cost a busy worker more than its requests do.
            time.sleep(_SECONDS_BETWEEN_WRITES)

    def _write_whole(self, data: bytes) -> None:
        while data:
            try:
                data = data[os.write(self._descriptor, data) :]
            except BlockingIOError:
                time.sleep(_SECONDS_BETWEEN_WRITES)
            except OSError as error:
                self._report(f"cannot be written ({error.strerror})")
                return

    def _report(self, trouble: str) -> None:
        # The warning may itself come back to this stream.
        if not self._has_reported:
            self._has_reported = True
            LOGGER.warning("%s %s, so its lines are being dropped.", self._name, trouble)

    def _finish(self) -> None:
        if writer := self._writer:
            writer.join(_SECONDS_TO_FINISH)
