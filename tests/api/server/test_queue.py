"""The real server's queue, and how its workers share new connections."""

import json
import os
import signal
import socket
import struct
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import unquote

import pytest

from cachito_api.app import build_service
from cachito_api.offline import answer
from cachito_api.server.dispatch import Dispatcher
from cachito_api.server.framing import Request
from cachito_api.settings import AppSettings
from tests.api.server.test_telemetry import samples
from tests.support.examples import LEGAL, VALIDATE
from tests.support.serving import raw_post, read_reply, running_server, wait_for
from tests.support.workload import odds, replay

WITH_A_PREFIX = Dispatcher(build_service(AppSettings(root_path="/api")))
SMALL = raw_post(VALIDATE, json.dumps(LEGAL).encode())
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"


@contextmanager
def frozen(*pids):
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


@pytest.mark.parametrize(
    ("path", "body", "clients", "each"),
    [("/v1/games/play", replay(500), 30, 1), ("/v1/bids/odds", odds(120), 1, 12)],
    ids=["many connections", "one that pipelines"],
)
def test_neighbours_go_ahead_of_costly_requests_that_came_first(path, body, clients, each):
    costly = raw_post(path, json.dumps(body).encode()) * each
    with running_server("--access-log") as server, ExitStack() as stack:
        with frozen(*server.worker_pids):
            for request in (*[costly] * clients, SMALL, HEALTH):
                stack.enter_context(server.connect(request))
        wait_for(lambda: server.output.count("\n") == clients * each + 2)
        order = [json.loads(line)["path"] for line in server.output.splitlines()]
        waits = samples(server.get("/metrics"), "cachito_queue_wait_seconds_count")
    assert {VALIDATE, "/healthz"} <= set(order[:4])
    assert waits[(path,)] == clients * each


def test_a_client_that_half_closes_still_gets_its_queued_reply(server):
    with server.connect(raw_post("/v1/games/play", json.dumps(replay(500)).encode())) as client:
        client.shutdown(socket.SHUT_WR)
        assert read_reply(client).json["moves_applied"] == 500


def test_one_that_has_waited_too_long_is_refused_and_counted():
    costly = raw_post("/v1/games/play", json.dumps(replay(500)).encode())
    with running_server(command=impatient_command()) as server, ExitStack() as stack:
        with frozen(*server.worker_pids):
            clients = [stack.enter_context(server.connect(costly)) for _ in range(5)]
        replies = list(map(read_reply, clients))
        counts = samples(server.get("/metrics"), "cachito_requests_total")
    assert {(each.json["code"], each.headers["Retry-After"]) for each in replies} == {
        ("overloaded", "1")
    }
    assert counts == {("POST", "/v1/games/play", "503"): 5}


def impatient_command():
    """The server, but a lane of `games/play` has no patience at all."""
    script = (
        "from cachito_api.server import lanes; from cachito_api.cli import main;"
        "overdue = lanes.Lane.overdue;"
        "lanes.Lane.overdue = lambda lane, now: overdue(lane, now + 60 * any("
        "job.request.body for _, job in lane.waiting)); main()"
    )
    return [sys.executable, "-c", script]


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="reads Linux's /proc")
def test_connections_opened_together_are_shared_and_a_frozen_worker_is_covered():
    with running_server(workers=2) as server, ExitStack() as stack:

        def files():
            return [len(list(Path(f"/proc/{pid}/fd").iterdir())) for pid in server.worker_pids]

        before = files()
        with frozen(*server.worker_pids):
            clients = [stack.enter_context(server.connect(SMALL)) for _ in range(32)]
        assert all(read_reply(client).status == 200 for client in clients)
        assert max(now - then for now, then in zip(files(), before, strict=True)) <= 24
        with frozen(server.worker_pids[0]):
            clients = [stack.enter_context(server.connect(SMALL)) for _ in range(100)]
            assert all(read_reply(client).status == 200 for client in clients)


def test_a_queued_request_whose_client_has_reset_is_not_worked_out():
    costly = raw_post("/v1/games/play", json.dumps(replay(5000)).encode())
    with running_server("--access-log") as server, ExitStack() as stack:
        clients = [stack.enter_context(server.connect(costly)) for _ in range(12)]
        wait_for(lambda: server.output)
        with frozen(*server.worker_pids):
            # One may be under way, and another not yet in the log.
            begun = server.output.count("\n") + 2
            for client in clients:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                client.close()
        assert server.exchange(costly).status == 200
        counts = samples(server.get("/metrics"), "cachito_requests_total")
    assert counts["POST", "/v1/games/play", "200"] <= begun + 1


@pytest.mark.parametrize(
    "path",
    [
        "//v1/aces/to",
        "/v1//aces/to/",
        "/v1/aces/%74o",
        "/api//v1/aces/to?key=1",
        "http://a/v1/aces/to",
    ],
)
def test_every_spelling_of_a_path_is_one_route(path):
    assert WITH_A_PREFIX.route_of(Request("POST", path.encode())) == "/v1/aces/to"


def test_and_gets_one_reply_from_the_server_from_flask_and_offline(server, client):
    body, expected = b'{"quantity": 5}', {"minimum_quantity": 3}
    for path in ("//v1/aces/to", "/v1//aces/to/", "/v1/aces/%74o"):
        assert server.exchange(raw_post(path, body)).json == expected
        assert (
            client.post(environ_overrides={"PATH_INFO": unquote(path)}, data=body).json == expected
        )
        assert json.loads(answer("POST", path, body)[2]) == expected


def test_only_http_1_0_may_name_no_host(server):
    assert server.exchange(b"GET /healthz HTTP/1.0\r\n\r\n").status == 200
    refused = server.exchange(b"GET /healthz HTTP/1.1\r\n\r\n")
    assert (refused.status, refused.json["detail"]) == (
        400,
        "The request is not valid HTTP/1.1. It names no Host.",
    )
