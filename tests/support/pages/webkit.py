"""Safari's engine, as Debian's WebKitGTK, driven over WebDriver."""

import json
import os
import signal
import subprocess
from contextlib import contextmanager
from glob import glob
from urllib.error import HTTPError
from urllib.request import urlopen

from tests.support.serving import free_port, wait_for

_PATIENCE_MS = 300_000


@contextmanager
def webkit_page(url):
    """Gives a function that calls a JavaScript function in the page, and awaits it."""
    port = free_port()

    def send(path, body=None):
        data = None if body is None else json.dumps(body).encode()
        try:
            with urlopen(f"http://127.0.0.1:{port}{path}", data) as reply:
                return json.load(reply)["value"]
        except HTTPError as error:
            raise AssertionError(error.read().decode()) from None

    def is_up():
        try:
            return send("/status")
        except OSError:
            return False

    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, start_new_session=True, stderr=subprocess.DEVNULL) as driver:
        try:
            wait_for(is_up)
            [program] = glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")  # noqa: PTH207
            wanted = {
                "webkitgtk:browserOptions": {"binary": program, "args": ["--automation"]},
                "timeouts": {"script": _PATIENCE_MS},
            }
            started = send("/session", {"capabilities": {"alwaysMatch": wanted}})
            session = f"/session/{started['sessionId']}"
            send(f"{session}/url", {"url": url})

            def evaluate(function, argument=None):
                script = f"return ({function})(arguments[0])"
                return send(f"{session}/execute/sync", {"script": script, "args": [argument]})

            wait_for(lambda: evaluate("() => document.readyState + location") == f"complete{url}")
            yield evaluate
        finally:
            os.killpg(driver.pid, signal.SIGKILL)
