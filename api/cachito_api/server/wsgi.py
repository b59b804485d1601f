"""Handing a whole request to Flask."""

import re
import sys
from io import BytesIO
from typing import Any
from urllib.parse import unquote_to_bytes

from flask import Flask
from werkzeug.test import run_wsgi_app

from ..web.overload import OVER_MEMORY_BUDGET
from .framing import Request
from .replies import Reply, header_lines

# The request is whole by the time Flask sees it, so these could only mislead.
_TRANSPORT_HEADERS = (b"content-length", b"transfer-encoding", b"upgrade")

# A request may name its target as a whole URL.
_SCHEME_AND_HOST = re.compile(rb"^https?://[^/?]*", re.IGNORECASE)


def call_flask(app: Flask, request: Request, client: str | None, is_over_budget: bool) -> Reply:
    environ = _environ(request, client) | {OVER_MEMORY_BUDGET: is_over_budget}
    chunks, status, headers = run_wsgi_app(app, environ, buffered=True)
    # Werkzeug dates some replies, and the connection dates all.
    headers.remove("Date")
    return int(status[:3]), header_lines(headers), b"".join(chunks)


def path_of(request: Request) -> str:
    path = _SCHEME_AND_HOST.sub(b"", request.target).partition(b"?")[0]
    return unquote_to_bytes(path).decode("latin-1")


def _environ(request: Request, client: str | None) -> dict[str, Any]:
    environ = {
        "REQUEST_METHOD": request.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": path_of(request),
        "QUERY_STRING": request.query,
        # No reply depends on the server's own address or scheme.
        "SERVER_NAME": "localhost",
        "SERVER_PORT": "80",
        "SERVER_PROTOCOL": "HTTP/1.0" if request.is_http_1_0 else "HTTP/1.1",
        "REMOTE_ADDR": client,
        "CONTENT_LENGTH": str(len(request.body)),
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.input": BytesIO(request.body),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in request.headers.items():
        if name not in _TRANSPORT_HEADERS and name != b"host" and b"_" not in name:
            key = name.decode("latin-1").upper().replace("-", "_")
            environ[key if key == "CONTENT_TYPE" else f"HTTP_{key}"] = value.decode("latin-1")
    return environ
