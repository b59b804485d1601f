"""A relay in front of the real server. It records calls, and can pose as a later release."""

import json
from contextlib import contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler

from tests.support.pages.hosting import hosted

NEW_FIELD = "field_of_the_future"
NEW_CODE = "code_of_the_future"


def each_object(value, change):
    if isinstance(value, list):
        return [each_object(item, change) for item in value]
    if isinstance(value, dict):
        return change({name: each_object(item, change) for name, item in value.items()})
    return value


def from_the_future(reply):
    """Every object gains a field, and every code is one that no client has seen."""
    return each_object(
        reply,
        lambda old: old | {NEW_FIELD: {"a": [1]}} | ({"code": NEW_CODE} if "code" in old else {}),
    )


def without_new_field(request):
    """A later release would accept its own field back, from the clients that keep it."""
    return each_object(request, lambda new: {k: v for k, v in new.items() if k != NEW_FIELD})


@contextmanager
def relay(port, later_release):
    calls = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            if later_release:
                body = json.dumps(without_new_field(json.loads(body)))
            headers = {k: v for k, v in self.headers.items() if k.lower() != "content-length"}
            upstream = HTTPConnection("127.0.0.1", port)
            upstream.request("POST", self.path, body, headers)
            response = upstream.getresponse()
            content = response.read()
            calls.append((self.path, json.loads(body), json.loads(content)))
            if later_release:
                content = json.dumps(from_the_future(json.loads(content))).encode()

            self.send_response(response.status)
            self.send_header("Content-Type", response.headers["Content-Type"])
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Connection", "close")
            self.end_headers()
            self.wfile.write(content)

    with hosted(Handler) as url:
        yield url.rstrip("/"), calls
