"""Serving on a socket that was handed over: by systemd, or by the master that is replaced."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from cachito_api.server.worker import Worker
from tests.support.examples import LEGAL, VALIDATE
from tests.support.serving import COMMAND, PATIENCE, raw_post, running_server, wait_for

# Most of these start a server of their own.
pytestmark = pytest.mark.long

REQUEST = raw_post(VALIDATE, json.dumps(LEGAL).encode())


def activated(*sockets):
    """A command, and arguments for Popen, that pass sockets as sd_listen_fds(3) describes."""
    descriptors = [each.fileno() for each in sockets]
    script = f"""if True:
        import fcntl, os, sys
        for to, moved in enumerate([fcntl.fcntl(n, fcntl.F_DUPFD, 99) for n in {descriptors}], 3):
            os.dup2(moved, to)
        os.environ |= dict(LISTEN_PID=str(os.getpid()), LISTEN_FDS="{len(sockets)}")
        os.execv(sys.argv[1], sys.argv[1:])"""
    return [sys.executable, "-c", script, COMMAND], {"pass_fds": descriptors}


def test_it_serves_on_systemds_socket_which_holds_its_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port, (command, launch) = listener.getsockname()[1], activated(listener)
        with running_server("--port", str(port), command=command, launch=launch) as server:
            assert (server.port, server.exchange(REQUEST).status) == (port, 200)


def test_sockets_that_it_cannot_serve_on_give_one_line():
    one, other = socket.socketpair()
    with one, other:
        for sockets, cause in (([one], "Accept=no"), ([one, other], "passed 2 sockets")):
            command, launch = activated(*sockets)
            ran = subprocess.run(
                [*command, "serve"], capture_output=True, timeout=PATIENCE, **launch
            )
            [line] = ran.stderr.decode().splitlines()
            assert ran.returncode == 1 and cause in line


def test_sigusr2_starts_a_new_master_on_the_same_port():
    with running_server() as first:
        port = first.port
    with running_server("--port", str(port)) as server:
        server.process.send_signal(signal.SIGUSR2)
        wait_for(lambda: server.log.count("Worker ready") == 2)
        new_master = int(re.findall(r"Listening at: \S+ \((\d+)\)", server.log)[1])
        try:
            server.process.terminate()
            server.process.wait(PATIENCE)
            assert server.exchange(REQUEST).status == 200
        finally:
            os.kill(new_master, signal.SIGTERM)


@pytest.mark.parametrize("address", [None, ""], ids=["macOS, client gone", "Unix socket"])
def test_a_client_with_no_address_is_admitted(address, monkeypatch):
    monkeypatch.setattr("cachito_api.server.worker.Connection", lambda _, *client: client)
    worker, admitted = Worker.__new__(Worker), []
    worker._listener = SimpleNamespace(accept=lambda: ("peer", address))
    worker._pool = SimpleNamespace(connections=[], admit=admitted.append)
    worker._connection_counts, worker._file_limit = (
        SimpleNamespace(has_too_many=lambda _: False),
        1000,
    )
    worker._accept(1)
    assert admitted == [("peer", "")]
