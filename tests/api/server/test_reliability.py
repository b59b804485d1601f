"""The real server, with clients that stall and processes that die."""

import json
import os
import pty
import resource
import select
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.examples import LEGAL, VALIDATE
from tests.support.serving import (
    COMMAND,
    PATIENCE,
    clean_environment,
    free_port,
    is_listening,
    raw_post,
    read_reply,
    read_to_the_end,
    running_server,
    wait_for,
)

REQUEST = raw_post(VALIDATE, json.dumps(LEGAL).encode())
MID_HEADER, MID_BODY = 30, len(REQUEST) - 5


pytestmark = [pytest.mark.long, pytest.mark.usefixtures("room_for_many_connections")]


def stall(stack, server, cuts):
    return [stack.enter_context(server.connect(REQUEST[:cut])) for cut in cuts]


def test_10_000_stalled_clients_hold_up_nobody():
    with running_server("--request-timeout", "300") as server, ExitStack() as stack:
        cuts = [MID_HEADER, MID_BODY] * 5000
        stalled = stall(stack, server, cuts)
        for _ in range(20):
            assert server.exchange(REQUEST).json == {"valid": True}
        assert (
            server.exchange(raw_post(VALIDATE, json.dumps(LEGAL).encode().ljust(2**20))).status
            == 200
        )
        # They were all still waiting, and can all go on.
        for connection, cut in zip(stalled, cuts, strict=True):
            connection.sendall(REQUEST[cut:])
            assert read_reply(connection).json == {"valid": True}


def test_400_stalled_clients_get_a_408_and_are_closed():
    with running_server("--request-timeout", "2") as server, ExitStack() as stack:
        for connection in stall(stack, server, [MID_HEADER, MID_BODY] * 200):
            reply = read_reply(connection)
            assert (reply.status, reply.json["code"]) == (408, "request_timeout")
            assert connection.recv(1) == b""
        assert "Traceback" not in server.log


def test_silent_idle_and_half_sent_connections_each_meet_their_own_deadline():
    with running_server("--request-timeout", "1", "--keep-alive", "3600") as server:
        idle, second_request = server.connect(REQUEST), server.connect(REQUEST)
        for connection in (idle, second_request):
            read_reply(connection)
        second_request.sendall(REQUEST[:MID_HEADER])
        with idle, second_request, server.connect() as silent:
            assert read_reply(second_request).status == 408
            assert silent.recv(1) == b""
            idle.sendall(REQUEST)
            assert read_reply(idle).status == 200


def test_half_a_request_sent_right_behind_another_meets_the_deadline_too():
    with (
        running_server("--request-timeout", "1", "--keep-alive", "3600") as server,
        server.connect(REQUEST + REQUEST[:MID_HEADER]) as connection,
    ):
        assert b"HTTP/1.1 408" in read_to_the_end(connection)


@pytest.mark.parametrize("request_bytes", [REQUEST, raw_post("/nowhere", b"")], ids=["ok", "404"])
def test_an_idle_connection_is_closed(request_bytes):
    with running_server("--keep-alive", "1") as server, server.connect(request_bytes) as idle:
        read_reply(idle)
        assert idle.recv(1) == b""


@pytest.mark.parametrize("start", [REQUEST[:MID_HEADER], raw_post(VALIDATE, b" " * 9999)[:200]])
def test_trickling_does_not_extend_the_deadline(start):
    with running_server("--request-timeout", "1") as server, server.connect(start) as connection:
        wait_for(lambda: select.select([connection], [], [], 0.1)[0] or not connection.send(b"a"))
        assert connection.recv(100).startswith(b"HTTP/1.1 408")


def test_a_client_that_never_reads_is_dropped():
    request = b"GET /openapi.json HTTP/1.1\r\nHost: test\r\n\r\n"
    with running_server("--request-timeout", "1") as server, server.connect(request * 300) as deaf:

        def dropped():
            try:
                deaf.send(b"\r\n", socket.MSG_DONTWAIT)
            except ConnectionError:
                return True

        wait_for(dropped)
        assert server.exchange(REQUEST).status == 200


def test_a_slow_but_steady_reader_is_not_cut_off():
    request = b"GET /swagger/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\n\r\n"
    last = raw_post(VALIDATE, json.dumps(LEGAL).encode(), "Connection: close")
    with (
        running_server("--request-timeout", "1") as server,
        server.connect(request * 8 + last) as slow,
    ):
        # For three times the deadline, and far less than one reply.
        for _ in range(60):
            assert slow.recv(16_000)
            time.sleep(0.1)
        assert read_to_the_end(slow).endswith(b'{"valid":true}\n')


def test_on_sigterm_requests_already_begun_are_answered():
    with running_server("--request-timeout", "300") as server, ExitStack() as stack:
        cuts = [MID_HEADER, MID_BODY]
        begun = stall(stack, server, cuts)
        idle = stack.enter_context(server.connect(REQUEST))
        read_reply(idle)

        server.process.terminate()
        assert idle.recv(1) == b""
        wait_for(lambda: "Waiting for 2 connections" in server.log)
        for connection, cut in zip(begun, cuts, strict=True):
            connection.sendall(REQUEST[cut:])
            reply = read_reply(connection)
            assert (reply.json, reply.headers["Connection"]) == ({"valid": True}, "close")
        assert server.process.wait(PATIENCE) == 0


def test_a_killed_worker_is_replaced():
    with running_server() as server:
        os.kill(server.worker_pids[0], signal.SIGKILL)
        wait_for(lambda: len(server.worker_pids) == 2)
        assert server.exchange(REQUEST).json == {"valid": True}


def test_sighup_replaces_the_workers_and_keeps_the_port():
    with running_server() as server:
        server.process.send_signal(signal.SIGHUP)
        wait_for(lambda: "Worker exiting" in server.log)
        assert server.exchange(REQUEST).json == {"valid": True}


def test_on_sigterm_requests_still_in_the_accept_queue_are_answered():
    with running_server() as server, ExitStack() as stack:
        [worker] = server.worker_pids
        os.kill(worker, signal.SIGSTOP)
        queued = stall(stack, server, [len(REQUEST)] * 1000)
        server.process.terminate()
        os.kill(worker, signal.SIGTERM)
        os.kill(worker, signal.SIGCONT)
        assert all(read_reply(connection).json == {"valid": True} for connection in queued)


def test_an_orphaned_worker_stops_without_waiting_for_stalled_clients():
    with (
        running_server("--request-timeout", "300") as server,
        server.connect(REQUEST[:MID_BODY]) as stalled,
    ):
        server.exchange(REQUEST)
        server.process.kill()
        assert stalled.recv(1) == b""
        assert not is_listening(server.port)


def test_closing_the_terminal_stops_the_server():
    port, (terminal, line) = free_port(), pty.openpty()
    in_terminal = "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"
    command = [sys.executable, "-c", in_terminal, COMMAND, "serve", "--port", str(port)]
    process = subprocess.Popen(
        command,
        stdin=line,
        env=clean_environment(),
        # Under nohup the server would inherit an ignored SIGHUP, and rightly keep running.
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    )
    try:
        os.close(line)
        shown = b""
        while b"Worker ready" not in shown:
            shown += os.read(terminal, 1000)
        os.close(terminal)
        assert process.wait(PATIENCE) == 0
        assert not is_listening(port)
    finally:
        process.kill()


def test_at_the_file_limit_stalled_clients_make_way_and_it_is_logged_once():
    launch = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (100, 100))}
    with running_server("--request-timeout", "300", launch=launch) as server, ExitStack() as stack:
        stalled = stall(stack, server, [MID_BODY] * 110)
        assert "fetch" in server.get("/static/client/api.js")
        assert read_reply(stalled[0]).json["code"] == "overloaded"
        assert wait_for(lambda: server.log.count("limit of 100 open files")) == 1


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="reads Linux's /proc")
@pytest.mark.parametrize("length", [100, 2**21], ids=["mid-body", "after a refusal"])
def test_a_client_that_sends_and_resets_is_let_go_before_its_deadline(length):
    head = f"POST {VALIDATE} HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\n"
    head += f"Content-Length: {length}\r\n\r\n"
    with running_server("--request-timeout", "300") as server, server.connect() as other:
        [worker] = server.worker_pids
        with server.connect(head.encode()) as client:
            client.recv(1)
            # Once this is answered, the worker is waiting on the client.
            other.sendall(raw_post(VALIDATE, b"{}"))
            read_reply(other)
            files = set(Path(f"/proc/{worker}/fd").iterdir())
            # Stopped, so that the bytes and the reset are seen together.
            os.kill(worker, signal.SIGSTOP)
            wait_for(lambda: "stopped" in Path(f"/proc/{worker}/status").read_text())
            client.sendall(b"{")
        os.kill(worker, signal.SIGCONT)
        wait_for(lambda: not all(each.is_symlink() for each in files))
