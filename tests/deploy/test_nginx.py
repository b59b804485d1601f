"""The manual's nginx set-up, in front of two real replicas."""

import json
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

from tests.examples import LEGAL, VALIDATE
from tests.nginx import nginx_command
from tests.serving import ROOT, Server, free_port, is_listening, raw_post, running_server, wait_for

REQUEST = raw_post(VALIDATE, json.dumps(LEGAL).encode())
MOST_REQUESTS = 200_000


def test_a_rolling_restart_loses_no_request(tmp_path):
    front, *ports = free_port(), free_port(), free_port()
    site = (
        (ROOT / "deploy/nginx.conf").read_text().replace("listen 80", f"listen 127.0.0.1:{front}")
    )
    site = site.replace(":8001", f":{ports[0]}").replace(":8002", f":{ports[1]}")
    statuses, done = [], Event()

    def call_until_done(proxy):
        while not done.is_set() and len(statuses) < MOST_REQUESTS:
            statuses.append(proxy.exchange(REQUEST).status)

    with ExitStack() as stack:
        replicas = {port: stack.enter_context(ExitStack()) for port in ports}
        for port, replica in replicas.items():
            replica.enter_context(running_server("--port", str(port)))
        nginx = stack.enter_context(subprocess.Popen(nginx_command(tmp_path, site)))
        stack.callback(nginx.terminate)
        wait_for(lambda: is_listening(front))
        threads = stack.enter_context(ThreadPoolExecutor(16))
        stack.callback(done.set)
        callers = [
            threads.submit(call_until_done, Server(nginx, tmp_path, front)) for _ in range(16)
        ]
        for port in ports * 3:
            replicas[port].close()
            replicas[port].enter_context(running_server("--port", str(port)))
    assert [caller.result() for caller in callers] == [None] * 16
    assert Counter(statuses).keys() == {200}
    assert "Connection refused" in (tmp_path / "error.log").read_text()
