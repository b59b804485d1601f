"""Starting gunicorn."""

import errno
import gc
import os
import resource
import signal
import socket
import sys
import tempfile
from contextlib import suppress
from typing import Any

from gunicorn import systemd
from gunicorn.app.base import BaseApplication

from ..app import build_service
from ..settings import ServerSettings, SettingError
from ..web.logs import LogStream
from .connection_counts import ConnectionCounts
from .cpus import usable_cpus
from .dispatch import Dispatcher
from .shared_metrics import SLOTS, SharedMetrics
from .worker import Worker

_MOST_OPEN_FILES = 65_536
_BACKLOG = 4096
_STANDARD_STREAMS = (0, 1, 2)


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: ServerSettings, listener: socket.socket | None) -> None:
        self.settings = settings
        self.connection_counts = ConnectionCounts()
        self._bind = [f"fd://{listener.detach()}"] if listener else []
        self._log = LogStream(_STANDARD_STREAMS[2], "The error log")
        self._metrics = SharedMetrics()
        self._slots: dict[Worker, int] = {}
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        self._terminals = [] if under_nohup else list(filter(os.isatty, _STANDARD_STREAMS))
        super().__init__()

    def load_config(self) -> None:
        handler = {"class": "logging.StreamHandler", "formatter": "generic", "stream": self._log}
        options = {
            "bind": self._bind,
            "workers": self.settings.workers or usable_cpus(),
            "backlog": _BACKLOG,
            "worker_class": Worker,
            "preload_app": True,
            "graceful_timeout": self.settings.drain_seconds,
            # It would need a writable home, which a read-only container lacks.
            "control_socket_disable": True,
            "logconfig_dict": {
                "handlers": {"stderr": handler},
                "root": {"level": "INFO", "handlers": ["stderr"]},
                "loggers": {"gunicorn.error": {"handlers": [], "propagate": True}},
            },
            "pre_fork": lambda _, worker: self._give_slot(worker),
            "child_exit": lambda _, worker: self._free_slot(worker),
            "on_reload": lambda _: self._stop_if_the_terminal_closed(),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        dispatcher = Dispatcher(
            build_service(self.settings, self._metrics), self._metrics.count_wait
        )
        tune_interpreter()
        return dispatcher

    def _give_slot(self, worker: Worker) -> None:
        self._slots[worker] = min(set(range(SLOTS)) - set(self._slots.values()), default=0)
        self._metrics.use_slot(self._slots[worker])
        self.connection_counts.use_slot(self._slots[worker])

    def _free_slot(self, worker: Worker) -> None:
        if worker in self._slots:
            self.connection_counts.withdraw(self._slots.pop(worker))

    def _stop_if_the_terminal_closed(self) -> None:
        """SIGHUP asks gunicorn for new workers, but it is also how a terminal says goodbye."""
        if not all(map(os.isatty, self._terminals)):
            os.kill(os.getpid(), signal.SIGTERM)


def tune_interpreter() -> None:
    """Call it once the service is built."""
    # What exists now lives for ever, so the collector need not visit it or copy its pages.
    gc.collect()
    gc.freeze()
    # A batch makes thousands of objects that go with it, and none is worth a collection.
    gc.set_threshold(10_000)
    # The event loop waits this long for a side thread, after each of its system calls.
    sys.setswitchinterval(0.0005)


def serve(settings: ServerSettings) -> None:
    _fill_closed_streams()
    listener = None if _inherits_a_listener() else _listen(settings.host, settings.port)
    _raise_open_file_limit()
    _require_temporary_folder()
    _Gunicorn(settings, listener).run()


def _fill_closed_streams() -> None:
    """Otherwise a socket would take a closed stream's number, and be sent its log."""
    for descriptor in _STANDARD_STREAMS:
        try:
            os.fstat(descriptor)
        except OSError:
            os.open(os.devnull, os.O_RDONLY)


def _inherits_a_listener() -> bool:
    """From systemd, or from the master that it replaces after a SIGUSR2. gunicorn takes it over."""
    if count := systemd.listen_fds(unset_environment=False):
        if count > 1:
            raise SettingError(f"systemd passed {count} sockets; give it one ListenStream")
        with socket.socket(fileno=os.dup(systemd.SD_LISTEN_FDS_START)) as passed:
            if passed.type != socket.SOCK_STREAM or _is_connected(passed):
                raise SettingError("systemd's socket must be a ListenStream, with Accept=no")
    return bool(count) or "GUNICORN_PID" in os.environ


def _is_connected(passed: socket.socket) -> bool:
    try:
        passed.getpeername()
    except OSError:
        return False
    return True


def _listen(host: str, port: int) -> socket.socket:
    """Bind here, as gunicorn would retry for five seconds and log many lines."""
    try:
        addresses = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        # For a name with both, prefer IPv4, which is what most clients try for `localhost`.
        family, *_, address = min(addresses, key=lambda found: found[0] != socket.AF_INET)
        dual_stack = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(
            address, family=family, backlog=_BACKLOG, dualstack_ipv6=dual_stack
        )
    except socket.gaierror as error:
        cause = f"{error.strerror}; check --host"
    except UnicodeError:
        cause = "that is not a host name; check --host"
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        cause = "the port is in use; choose another with --port or CACHITO_PORT"
        cause = cause if in_use else os.strerror(error.errno or 0)
    raise SettingError(f"cannot listen on {host!r}, port {port}: {cause}")


def _require_temporary_folder() -> None:
    """gunicorn keeps an empty file there for each worker's heartbeat."""
    try:
        tempfile.gettempdir()
    except OSError:
        raise SettingError("no temporary folder can be written; point TMPDIR at one") from None


def _raise_open_file_limit() -> None:
    """Each client holds a file, stalled or not."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
