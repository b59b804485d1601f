"""Small servers on loopback: a static host, or one with a test's own handler."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support.serving import ROOT

OFFLINE = ROOT / "build/offline"


@contextmanager
def hosted(handler, port=0):
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def static_host(folder, port=0):
    return hosted(partial(Files, directory=folder), port)
