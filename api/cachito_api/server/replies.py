"""A reply, and its bytes on the wire."""

from collections.abc import Iterable
from email.utils import formatdate
from functools import lru_cache
from http import HTTPStatus
from time import time

from ..contract.problems import title_of

# The status, the header lines and the content.
Reply = tuple[int, bytes, bytes]

CONTINUE = b"HTTP/1.1 100 Continue\r\n\r\n"
CLOSE = b"Connection: close\r\n"
KEEP_ALIVE = b"Connection: keep-alive\r\n"

_STATUS_LINES = {each.value: f"HTTP/1.1 {each.value} {title_of(each)}\r\n" for each in HTTPStatus}


def header_lines(headers: Iterable[tuple[str, str]]) -> bytes:
    return "".join(f"{name}: {value}\r\n" for name, value in headers).encode("latin-1")


def on_the_wire(reply: Reply, connection_line: bytes) -> bytes:
    status, headers, content = reply
    return b"".join((_opening(status, int(time())), headers, connection_line, b"\r\n", content))


@lru_cache(maxsize=16)
def _opening(status: int, second: int) -> bytes:
    return f"{_STATUS_LINES[status]}Date: {formatdate(second, usegmt=True)}\r\n".encode()
