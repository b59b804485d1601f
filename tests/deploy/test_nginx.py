"""The manual's nginx set-up, in front of two real replicas."""

import json
import os
import re
import signal
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from threading import Event

import pytest

from cachito_api.server.lanes import PATIENT_SECONDS
from tests.support.examples import LEGAL, VALIDATE
from tests.support.heavy_load import chunked
from tests.support.nginx import nginx_command
from tests.support.serving import (
    ROOT,
    Server,
    free_port,
    is_listening,
    raw_post,
    read_reply,
    read_to_the_end,
    running_server,
    wait_for,
)


def to_localhost(request):
    return request.replace(b"Host: test", b"Host: localhost")


REQUEST = to_localhost(raw_post(VALIDATE, json.dumps(LEGAL).encode()))
MOST_REQUESTS = 200_000


DEBIANS_DEFAULT_SITE = Path("/etc/nginx/sites-available/default")


@contextmanager
def proxy_beside_debians_site(folder, ports, patience="30s"):
    front = free_port()
    site = (ROOT / "deploy/nginx.conf").read_text() + DEBIANS_DEFAULT_SITE.read_text()
    site = site.replace("timeout 30s", f"timeout {patience}")
    site = re.sub(r"listen \[::\].*", "", site).replace("listen 80", f"listen 127.0.0.1:{front}")
    site = site.replace(":8001", f":{ports[0]}").replace(":8002", f":{ports[1]}")
    with subprocess.Popen(nginx_command(folder, site)) as nginx:
        try:
            wait_for(lambda: is_listening(front))
            yield Server(nginx, folder, front)
        finally:
            nginx.terminate()


@pytest.fixture
def deployed(tmp_path, request):
    with (
        running_server() as one,
        running_server() as other,
        proxy_beside_debians_site(
            tmp_path, [one.port, other.port], *getattr(request, "param", ())
        ) as proxy,
    ):
        yield proxy, one


def test_it_answers_beside_debians_default_site(deployed):
    proxy, _ = deployed
    assert json.loads(proxy.get("/healthz")) == {"status": "ok"}
    with proxy.connect(b"GET /healthz HTTP/1.0\r\nHost: other.example\r\n\r\n") as stranger:
        assert b"404 Not Found" in read_to_the_end(stranger)


@pytest.mark.parametrize("deployed", [["2s"]], indirect=True)
def test_requests_move_on_from_a_frozen_replica(deployed):
    proxy, frozen = deployed
    os.kill(frozen.worker_pids[0], signal.SIGSTOP)
    try:
        assert [proxy.exchange(REQUEST).status for _ in range(2)] == [200, 200]
    finally:
        os.kill(frozen.worker_pids[0], signal.SIGCONT)
    assert "upstream timed out" in (proxy.folder / "error.log").read_text()


def test_it_waits_for_as_long_as_the_service_may_queue_a_request(deployed):
    proxy, busy = deployed
    os.kill(busy.worker_pids[0], signal.SIGSTOP)
    try:
        clients = [proxy.connect(REQUEST) for _ in range(2)]
        time.sleep(PATIENT_SECONDS + 1)
    finally:
        os.kill(busy.worker_pids[0], signal.SIGCONT)
    for client in clients:
        with client:
            assert read_reply(client).status == 200
    assert re.search(r"requests_total.*/v1/bids/validate.* 1\.0", busy.get("/metrics"))
    assert "upstream timed out" not in (proxy.folder / "error.log").read_text()


@pytest.mark.parametrize("frame", [partial(raw_post, VALIDATE), lambda body: chunked(body, 2**16)])
def test_the_limit_on_a_body_is_the_services_own(deployed, frame):
    proxy, _ = deployed
    body = json.dumps(LEGAL).encode()
    assert proxy.exchange(to_localhost(frame(body.ljust(2**20)))).json == {"valid": True}
    reply = proxy.exchange(to_localhost(frame(body.ljust(2**20 + 1))))
    assert (reply.status, reply.json["code"]) == (413, "body_too_large")
    assert reply.headers["Access-Control-Allow-Origin"] == "*"


def test_a_rolling_restart_loses_no_request(tmp_path):
    ports = free_port(), free_port()
    statuses, done = [], Event()

    def call_until_done(proxy):
        while not done.is_set() and len(statuses) < MOST_REQUESTS:
            statuses.append(proxy.exchange(REQUEST).status)

    with ExitStack() as stack:
        replicas = {port: stack.enter_context(ExitStack()) for port in ports}
        for port, replica in replicas.items():
            replica.enter_context(running_server("--port", str(port)))
        proxy = stack.enter_context(proxy_beside_debians_site(tmp_path, ports))
        threads = stack.enter_context(ThreadPoolExecutor(16))
        stack.callback(done.set)
        callers = [threads.submit(call_until_done, proxy) for _ in range(16)]
        for port in ports * 3:
            replicas[port].close()
            replicas[port].enter_context(running_server("--port", str(port)))
    assert [caller.result() for caller in callers] == [None] * 16
    assert Counter(statuses).keys() == {200}
    assert "Connection refused" in (tmp_path / "error.log").read_text()
