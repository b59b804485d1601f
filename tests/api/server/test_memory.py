"""A worker's memory is bounded whatever clients do, and no request holds up the rest."""

import json
import select
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from cachito_api.routes import OPERATIONS
from tests.support.examples import LEGAL, VALIDATE
from tests.support.heavy_load import (
    CROWDS,
    LARGE,
    SCRIPT,
    connect_deaf,
    costly_requests,
    narrated_replay,
)
from tests.support.serving import raw_post, read_reply, running_server, wait_for

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="reads Linux's /proc"),
    pytest.mark.usefixtures("room_for_many_connections"),
]

BODY = json.dumps(LEGAL).encode()
SMALL = raw_post(VALIDATE, BODY)
COSTLY = costly_requests()


def test_closed_connections_do_not_pile_up():
    request = raw_post(VALIDATE, json.dumps(LEGAL).encode())
    with running_server() as server:
        status = Path(f"/proc/{server.worker_pids[0]}/status")

        def kilobytes_after(connections):
            for _ in range(connections):
                server.exchange(request)
            return int(status.read_text().partition("VmRSS:")[2].split()[0])

        before = kilobytes_after(200)
        # Each one that was kept would hold about 10 kB.
        assert kilobytes_after(3000) - before < 5000


@pytest.mark.parametrize(("clients", "sending"), CROWDS.values(), ids=CROWDS)
def test_a_worker_stays_under_150_mb_and_answers_small_requests(clients, sending):
    with running_server("--request-timeout", "300") as server, ExitStack() as stack:
        for _ in range(clients):
            connect_deaf(stack, server, sending)
        for _ in range(20):
            assert server.exchange(SMALL).json == {"valid": True}
        assert server.exchange(COSTLY["258,000 arrays, 30 deep"][0]).status in (422, 503)
        assert server.peak_megabytes() < 150
        assert len(server.worker_pids) == 1 and "Traceback" not in server.log


def test_the_costliest_bodies_fit_on_top_of_full_buffers():
    with running_server("--request-timeout", "300") as server, ExitStack() as stack:
        for _ in range(21):
            connect_deaf(stack, server, LARGE[:-1])
        for request, status in COSTLY.values():
            assert server.exchange(request).status == status
        assert server.peak_megabytes() < 150


def test_large_requests_and_replies_get_a_503_until_there_is_room():
    bids = [LEGAL["bid"]] * 400
    large_reply = raw_post("/v1/bids/odds", json.dumps({"bids": bids, "total_dice": 9}).encode())
    with running_server("--request-timeout", "300") as server:
        with ExitStack() as stack:
            for _ in range(1700):
                connect_deaf(stack, server, raw_post(VALIDATE, BODY.ljust(15_000))[:-1])
            wait_for(lambda: server.exchange(large_reply).status == 503)
            for request in (LARGE, SCRIPT, large_reply):
                reply = server.exchange(request)
                assert (reply.json["code"], reply.headers["Retry-After"]) == ("overloaded", "1")
                assert reply.headers["Access-Control-Expose-Headers"] == "Retry-After"
            assert server.exchange(SMALL).status == 200
        wait_for(lambda: server.exchange(LARGE).status == 200)


def test_long_language_headers_are_not_kept():
    with running_server() as server:
        server.exchange(SMALL)
        before = server.peak_megabytes()
        for number in range(256):
            lines = [f"Accept-Language: es,x{number}{'a' * 7900}"] * 8
            assert server.exchange(raw_post(VALIDATE, BODY, *lines)).status == 200
        assert server.peak_megabytes() - before < 8


@pytest.mark.parametrize("name", ["400,000 dice, with a `1.0` in each cup", "440,000 bad dice"])
def test_neighbours_are_answered_while_a_costly_body_is_worked_on(server, name):
    with server.connect(COSTLY[name][0]) as costly:
        answered = 0
        while not select.select([costly], [], [], 0)[0]:
            answered += server.exchange(SMALL).status == 200
        assert read_reply(costly).status == COSTLY[name][1]
    # Reading a mebibyte takes 17 turns, so these cannot all have come before the work began.
    assert answered > 20


def test_neighbours_are_answered_between_pipelined_requests():
    error, last = raw_post(VALIDATE, b"{}"), raw_post(VALIDATE, BODY, "Connection: close")
    with running_server("--access-log") as server, server.connect(error * 900 + last) as hog:
        hog.recv(1)
        server.exchange(SMALL)
        wait_for(lambda: len(server.output.splitlines()) == 902)
        statuses = [json.loads(line)["status"] for line in server.output.splitlines()]
        assert statuses.index(200) < 900


def test_long_narrations_at_once_stay_under_150_mb():
    request = narrated_replay()
    with running_server() as server, ThreadPoolExecutor(4) as clients:
        replies = list(clients.map(server.exchange, [request] * 4))
        assert server.peak_megabytes() < 150
    answered = [reply.json for reply in replies if reply.status != 503]
    assert answered and all(reply["moves_applied"] == 5000 for reply in answered)


def test_a_large_request_is_answered_beside_a_queue_of_another_route(server):
    replay, large = narrated_replay(), raw_post(VALIDATE, BODY.ljust(100_000))
    with ExitStack() as stack:
        replays = [stack.enter_context(server.connect(replay)) for _ in range(6)]
        assert server.exchange(large).json == {"valid": True}
        assert len(select.select(replays, [], [], 0)[0]) <= 1


def test_costly_bodies_to_every_route_at_once_fit_on_top_of_full_buffers():
    largest, _ = COSTLY["258,000 arrays, 30 deep"]
    nested = b'{"a":[' + b"[[[[[[]]]]]]," * 2400 + b"0]}"
    others = [raw_post(each.path, nested) for each in OPERATIONS]
    with running_server("--request-timeout", "300") as server, ExitStack() as stack:
        for _ in range(19):
            connect_deaf(stack, server, LARGE[:-1])
        with ThreadPoolExecutor(len(others) + 1) as clients:
            replies = list(clients.map(server.exchange, [largest, *others] * 3))
        assert {reply.status for reply in replies} <= {422, 503}
        assert server.peak_megabytes() < 150
