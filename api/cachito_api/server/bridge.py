"""From ASGI to the app: wait for the whole body without blocking, then answer inline."""

import asyncio
import gc
import re
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from typing import Any

from werkzeug.test import run_wsgi_app

from ..app import UNREAD_BODY, Service
from ..contract import problems
from ..contract.limits import MAX_BODY_BYTES
from ..contract.problems import ProblemError
from .fast_path import FastPath, Reply

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# The request is whole by the time Flask sees it, so these could only mislead.
_TRANSPORT_HEADERS = (b"content-length", b"transfer-encoding", b"upgrade")

# A request may name its target as a whole URL, which gunicorn passes on as the path.
_SCHEME_AND_HOST = re.compile(r"^https?://[^/]*")

_LARGE_BODY_BYTES = 64 * 1024


class Bridge:
    def __init__(self, service: Service, body_timeout: float) -> None:
        self._app = service.app
        self.fast_path = FastPath(service)
        self._body_timeout = body_timeout

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            body = await self._read_body(scope, receive)
        except ProblemError as problem:
            await self._refuse(scope, problem, receive, send)
        else:
            if body is not None:
                await _send(send, self.answer(scope, body))

    def answer(self, scope: Scope, body: bytes) -> Reply:
        if not scope["query_string"]:
            client = scope["client"] and scope["client"][0]
            request = (scope["method"], scope["path"], scope["headers"], body, client)
            if reply := self.fast_path.answer(*request):
                return reply
        reply = self._call_flask(scope, body)
        if len(body) > _LARGE_BODY_BYTES:
            # marshmallow's errors form cycles that hold the body, and the collector would come
            # too late: it counts objects, not bytes.
            gc.collect()
        return reply

    async def _read_body(self, scope: Scope, receive: Receive) -> bytes | None:
        """The whole body, or None if the client has gone."""
        for name, value in scope["headers"]:
            if name == b"content-length" and int(value) > MAX_BODY_BYTES:
                raise problems.body_too_large()
        body = bytearray()
        try:
            async with asyncio.timeout(self._body_timeout):
                while (message := await receive())["type"] == "http.request":
                    body += message["body"]
                    if len(body) > MAX_BODY_BYTES:
                        raise problems.body_too_large()
                    if not message["more_body"]:
                        return bytes(body)
        except TimeoutError:
            raise problems.request_timeout() from None
        finally:
            # A problem's traceback keeps this frame alive.
            body.clear()
        return None

    async def _refuse(
        self, scope: Scope, problem: ProblemError, receive: Receive, send: Send
    ) -> None:
        status, headers, content = self._call_flask(scope, b"", problem)
        await _send(send, (status, [*headers, (b"Connection", b"close")], content))
        if problem.status == 413:
            # Closing on a client that is still sending resets it before it reads the reply.
            with suppress(TimeoutError):
                async with asyncio.timeout(self._body_timeout):
                    while (await receive()).get("more_body"):
                        pass

    def _call_flask(self, scope: Scope, body: bytes, unread: ProblemError | None = None) -> Reply:
        environ = _environ(scope, body) | {UNREAD_BODY: unread}
        chunks, status, headers = run_wsgi_app(self._app, environ, buffered=True)
        encoded = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
        return int(status[:3]), encoded, b"".join(chunks)


async def _send(send: Send, reply: Reply) -> None:
    status, headers, content = reply
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": content})


def _environ(scope: Scope, body: bytes) -> dict[str, Any]:
    host, port = scope["server"] or ("localhost", 80)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": _SCHEME_AND_HOST.sub("", scope["path"]).encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"] and scope["client"][0],
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(body),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": False,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        if name not in _TRANSPORT_HEADERS and b"_" not in name:
            key = name.decode("latin-1").upper().replace("-", "_")
            key = key if key == "CONTENT_TYPE" else f"HTTP_{key}"
            text = value.decode("latin-1")
            environ[key] = f"{environ[key]},{text}" if key in environ else text
    return environ
