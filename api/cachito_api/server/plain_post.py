"""Recognising the plainest request with httptools, as gunicorn's own parser is pure Python.

It only ever accepts what gunicorn would read the same way, and a property test holds it to that.
"""

import re

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser

from ..contract.limits import MAX_BODY_BYTES

# Both are within gunicorn's limits, so that it alone refuses a request for its size.
_LONGEST_HEAD = 4000
_MOST_HEADERS = 50
_REQUEST_LINE = re.compile(rb"POST (/[!-~]*) HTTP/1\.1\r\n")
_END_OF_HEAD = b"\r\n\r\n"


class PlainPost:
    """One whole HTTP/1.1 POST of a stated length."""

    __slots__ = ("body", "closes", "headers", "target")
    version = (1, 1)

    def __init__(self, target: str, body: bytes) -> None:
        self.target = target
        self.body = body
        self.closes = False
        self.headers: list[tuple[bytes, bytes]] = []

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers.append((name.lower(), value.rstrip(b" \t")))


def read_plain_post(data: bytes) -> PlainPost | None:
    """The request, if `data` is exactly one that is plain."""
    head, ended, body = data.partition(_END_OF_HEAD)
    if not ended or len(head) > _LONGEST_HEAD or len(body) > MAX_BODY_BYTES:
        return None
    line = _REQUEST_LINE.match(head)
    if line is None:
        return None

    request = PlainPost(line[1].decode("ascii"), body)
    try:
        HttpRequestParser(request).feed_data(head + _END_OF_HEAD)
    except (HttpParserError, HttpParserUpgrade):
        return None
    given = dict(request.headers)
    connection = given.get(b"connection", b"keep-alive").lower()
    request.closes = connection == b"close"
    is_plain = (
        len(given) == len(request.headers) <= _MOST_HEADERS
        and given.get(b"content-length") == b"%d" % len(body)
        and b"transfer-encoding" not in given
        and connection in (b"keep-alive", b"close")
    )
    return request if is_plain else None
