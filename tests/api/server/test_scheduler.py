"""The scheduler, with a stand-in for the work."""

import asyncio
import threading
from unittest.mock import Mock

import pytest

from cachito_api.server import scheduler
from cachito_api.server.framing import Request
from cachito_api.server.lanes import COSTLY_SECONDS
from tests.support.serving import PATIENCE

CPU = threading.local()


@pytest.fixture(autouse=True)
def cpu_clock(monkeypatch):
    monkeypatch.setattr(scheduler, "thread_time", lambda: getattr(CPU, "seconds", 0))


def work(route, request, *_):
    """The reply says which route it is for, and where it was worked out."""
    CPU.seconds = scheduler.thread_time() + COSTLY_SECONDS * {b"/costly": 99, b"/quick": 0.3}[route]
    return route, "loop" if threading.current_thread() is threading.main_thread() else "side"


def replies_to(requests, is_the_last, then=lambda reply: None, work=work):
    async def serve():
        dispatcher = Mock(route_of=lambda request: request.target, answer=work)
        queue, replies, ended = scheduler.Scheduler(dispatcher, lambda: False), [], asyncio.Event()

        def send(target, body=b""):
            queue.add(scheduler.Job(Request("POST", target, body), "client", deliver, lambda: None))

        def deliver(_, reply):
            if not ended.is_set():
                replies.append(reply)
                if is_the_last(replies):
                    ended.set()
                elif target := then(reply):
                    send(target)

        for request in requests:
            send(*request)
        await ended.wait()
        return replies

    return asyncio.run(serve())


def test_work_leaves_the_event_loop_by_what_it_costs_and_not_by_its_size():
    requests = [(b"/costly", b"")] * 3 + [(b"/quick", b" " * 100_000)] * 3
    replies = replies_to(requests, lambda replies: len(replies) == 6)
    assert [place for route, place in replies if route == b"/costly"] == ["loop", "side", "side"]
    assert [place for route, place in replies if route == b"/quick"] == ["side", "loop", "loop"]


def test_a_costly_request_is_answered_while_the_quick_ones_never_let_up():
    replies = replies_to(
        [(b"/quick",), (b"/costly", b" " * 9000)],
        lambda replies: replies[-1][0] == b"/costly" or len(replies) == 200_000,
        then=lambda reply: b"/quick",
    )
    assert replies[-1] == (b"/costly", "side")


def test_a_review_never_runs_on_the_event_loop_and_nobody_waits_for_it():
    review, move, is_moved = "/v1/tables/review", "/v1/tables/act", threading.Event()

    def work(route, *_):
        if route == move:
            is_moved.set()
        return route, is_moved.wait(PATIENCE)

    requests = [(review, b"")] * 2 + [(move, b" " * 3000)]
    replies = replies_to(requests, lambda replies: len(replies) == 3, work=work)
    assert sorted(replies) == [(move, True), (review, True), (review, True)]
