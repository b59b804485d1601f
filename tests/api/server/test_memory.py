"""What a request or a connection used is let go when it ends."""

import asyncio
import gc
import json
import tracemalloc
from pathlib import Path

import pytest

from cachito_api.app import build_service
from cachito_api.server.bridge import Bridge
from cachito_api.settings import AppSettings
from tests.examples import LEGAL, VALIDATE
from tests.serving import raw_post, running_server, scope_of

MEGABYTE = 1_000_000


@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="reads Linux's /proc")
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


@pytest.mark.parametrize(
    ("body", "more_body", "status"),
    [
        (b'{"bid": {"face": "%s"}}' % (b"a" * MEGABYTE), False, 422),
        (b" " * 2 * MEGABYTE, False, 413),
        (b" " * MEGABYTE, True, 408),
    ],
    ids=["invalid", "too large", "stalled"],
)
def test_a_refused_body_is_not_kept(body, more_body, status):
    bridge = Bridge(build_service(AppSettings()), body_timeout=0.01)
    arriving, sent = [{"type": "http.request", "body": body, "more_body": more_body}], []

    async def receive():
        return arriving.pop() if arriving else await asyncio.Future()

    async def send(message):
        sent.append(message)

    gc.disable()
    tracemalloc.start()
    try:
        asyncio.run(bridge(scope_of(VALIDATE), receive, send))
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert sent[0]["status"] == status
    assert kept < MEGABYTE / 2
