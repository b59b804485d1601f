"""Cutting a connection's bytes into whole requests, as RFC 9112 frames them. It does no I/O.

httptools (llhttp) judges each head and decodes chunks. It is handed one head or one body at a
time, so that the limits are exact, and so that an offer to upgrade does not cost the body.
"""

import re

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser

from ..contract import problems
from ..contract.limits import MAX_BODY_BYTES
from ..contract.problems import ProblemError

LONGEST_HEAD = 64 * 1024
_LONGEST_LINE = 4094
_LONGEST_HEADER = 8190
_MOST_HEADERS = 100
# What Python spends on keeping one header, beyond its text.
_BYTES_PER_HEADER = 120

_METHOD = re.compile(rb"[-!#$%&'*+.^_`|~0-9A-Za-z]*")
_ORIGIN = re.compile(rb"\norigin:[ \t]*([!-~]{1,300})", re.IGNORECASE)
_HEAD_OF_CHUNKS = b"PUT / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"


class Request:
    """One request. With a `refusal`, it could not be read whole, and is its connection's last."""

    __slots__ = ("body", "headers", "is_http_1_0", "keep_alive", "method", "refusal", "target")

    def __init__(self, method: str, target: bytes = b"", body: bytes = b"") -> None:
        self.method = method
        self.target = target
        self.body = body
        self.headers: dict[bytes, bytes] = {}
        self.is_http_1_0 = self.keep_alive = False
        self.refusal: ProblemError | None = None

    @property
    def query(self) -> str:
        return self.target.partition(b"?")[2].decode("latin-1")

    @property
    def held_bytes(self) -> int:
        headers = self.headers.values()
        return len(self.body) + sum(map(len, headers)) + _BYTES_PER_HEADER * len(headers)

    def on_url(self, target: bytes) -> None:
        self.target = target

    def on_header(self, name: bytes, value: bytes) -> None:
        name, value, headers = name.lower(), value.rstrip(b" \t"), self.headers
        headers[name] = headers[name] + b"," + value if name in headers else value


class _Chunks:
    """A chunked body, as it arrives."""

    def __init__(self) -> None:
        self.body = bytearray()
        self.on_body = self.body.extend
        self.is_whole = False
        self.bytes_without_data = 0
        self._parser: HttpRequestParser | None = HttpRequestParser(self)
        self._parser.feed_data(_HEAD_OF_CHUNKS)

    def on_message_complete(self) -> None:
        self.is_whole = True

    def take(self, data: bytes) -> bytes:
        """Read as much of `data` as belongs to this body, and give the rest."""
        assert self._parser is not None
        at = 0
        while at < len(data) and not self.is_whole:
            # A body ends at a blank line, so stopping at each keeps the next request apart. One
            # may have begun in the data before, and end in the first two bytes of this.
            found = data.find(b"\n\r\n", at - 2) if at >= 2 else at - 2
            stop = len(data) if found < 0 and at >= 2 else found + 3
            size = len(self.body)
            try:
                self._parser.feed_data(data[at:stop])
            except HttpParserError as error:
                raise _not_http(str(error)) from None
            grew = len(self.body) > size
            self.bytes_without_data = 0 if grew else self.bytes_without_data + stop - at
            if len(self.body) > MAX_BODY_BYTES:
                raise problems.body_too_large()
            if self.bytes_without_data > LONGEST_HEAD:
                raise _not_http("A chunk's extensions or the trailers are too long")
            at = stop
        return data[at:]

    def release(self) -> None:
        """The parser and this refer to each other, which would keep the body until a collection."""
        self._parser = None


class RequestReader:
    __slots__ = ("_chunks", "_head_bytes", "_length", "_partial", "pending", "unread")

    def __init__(self) -> None:
        self.unread = b""
        self.pending: Request | None = None
        """The request whose head is in, and whose body is not."""
        self._head_bytes = self._length = 0
        self._partial: bytearray | None = None
        self._chunks: _Chunks | None = None

    @property
    def held_bytes(self) -> int:
        held = len(self.unread)
        if self.pending:
            held += self._head_bytes + _BYTES_PER_HEADER * len(self.pending.headers)
        if self._chunks:
            held += len(self._chunks.body) + self._chunks.bytes_without_data
        return held + len(self._partial or b"")

    @property
    def declared_bytes(self) -> int:
        return self._length if self.pending else 0

    def next_request(self) -> Request | None:
        """The next whole request in `unread`, or None if more bytes are needed."""
        try:
            request = self.pending or self._read_head()
            if request is None:
                return None
            if self._chunks:
                return self._read_chunks(request, self._chunks)
            unread, length = self.unread, self._length
            if self._partial is not None or len(unread) < length:
                return self._read_part(request)
            request.body, self.unread, self.pending = unread[:length], unread[length:], None
            return request
        except ProblemError as problem:
            return self.give_up(problem.with_traceback(None))

    def give_up(self, problem: ProblemError) -> Request:
        """The request under way, refused. Nothing after it can be trusted, so all is let go."""
        request = self.pending
        if request is None:
            # What shapes a refusal is read from a head that may be broken or unfinished.
            request = Request("HEAD" if self.unread.startswith(b"HEAD ") else "")
            if origin := _ORIGIN.search(self.unread.partition(b"\r\n\r\n")[0]):
                request.headers[b"origin"] = origin[1]
        request.refusal, request.keep_alive = problem, False
        self.release()
        return request

    def release(self) -> None:
        if self._chunks:
            self._chunks.release()
        self.unread = b""
        self.pending = self._partial = self._chunks = None

    def _read_head(self) -> Request | None:
        unread = self.unread = self.unread.lstrip(b"\r\n")
        end = unread.find(b"\r\n\r\n", 0, LONGEST_HEAD) + 4
        after_method = _METHOD.match(unread).end()  # type: ignore[union-attr]
        if not after_method or unread[after_method : after_method + 1] not in b" ":
            if unread:
                raise _not_http("It does not start with a method")
            return None
        if end < 4:
            _check_line_ends(unread[:LONGEST_HEAD])
            if len(unread) >= LONGEST_HEAD:
                _check_sizes(unread[:LONGEST_HEAD])
                raise _headers_too_long()
            return None

        head = unread[after_method:end]
        if end > _LONGEST_LINE or head.count(b"\n") > _MOST_HEADERS + 2:
            _check_sizes(unread[: end - 4])
        request = Request(unread[:after_method].decode("ascii"))
        parser = HttpRequestParser(request)
        try:
            # llhttp knows a fixed list of methods, and the routes judge those.
            parser.feed_data(b"PUT" + head)
        except HttpParserUpgrade:
            pass
        except HttpParserError as error:
            raise _not_http(str(error)) from None
        if not head.startswith(b" HTTP/1.1\r", 1 + len(request.target)):
            if not head.startswith(b" HTTP/1.0\r", 1 + len(request.target)):
                raise _not_http("The request line does not end in HTTP/1.1 or HTTP/1.0")
            request.is_http_1_0 = True

        self.pending, self.unread, self._head_bytes = request, unread[end:], end
        self._choose_framing(request)
        return request

    def _choose_framing(self, request: Request) -> None:
        headers = request.headers
        if b"," in headers.get(b"host", b""):
            raise _not_http("It names more than one Host")
        if not (b"host" in headers or request.is_http_1_0):
            raise _not_http("It names no Host")
        options = headers.get(b"connection", b"").lower()
        wants_more = b"keep-alive" in options or not request.is_http_1_0
        request.keep_alive = wants_more and b"close" not in options

        # llhttp has seen that it is a 64-bit number, but not how many zeros lead it.
        self._length = int(headers.get(b"content-length", b"").lstrip(b"0") or 0)
        if self._length > MAX_BODY_BYTES:
            raise problems.body_too_large()
        if b"transfer-encoding" in headers:
            *others, last = headers[b"transfer-encoding"].lower().split(b",")
            if last.strip() != b"chunked" or request.is_http_1_0 or b"content-length" in headers:
                raise _not_http("Transfer-Encoding leaves the body's length in doubt")
            if others:
                raise problems.bad_request(501, "The only Transfer-Encoding taken is chunked.")
            self._chunks = _Chunks()

    def _read_part(self, request: Request) -> Request | None:
        if not self.unread:
            return None
        if self._partial is None:
            self._partial = bytearray()
        missing = self._length - len(self._partial)
        self._partial += self.unread[:missing]
        self.unread = self.unread[missing:]
        if len(self._partial) < self._length:
            return None
        request.body, self._partial, self.pending = bytes(self._partial), None, None
        return request

    def _read_chunks(self, request: Request, chunks: _Chunks) -> Request | None:
        self.unread = chunks.take(self.unread)
        if not chunks.is_whole:
            return None
        chunks.release()
        request.body, self._chunks, self.pending = bytes(chunks.body), None, None
        return request


def _check_line_ends(head: bytes) -> None:
    """Otherwise a head whose lines end in a bare line feed would be waited for."""
    if b"\n\n" in head:
        raise _not_http("A line ends without a carriage return")


def _check_sizes(head: bytes) -> None:
    # First, as it would have been had the head come in pieces.
    _check_line_ends(head)
    line, *headers = head.split(b"\r\n", _MOST_HEADERS + 1)
    if len(line) > _LONGEST_LINE:
        raise problems.bad_request(414, f"The request line is over {_LONGEST_LINE:,} bytes.")
    if len(headers) > _MOST_HEADERS or any(len(each) > _LONGEST_HEADER for each in headers):
        raise _headers_too_long()


def _headers_too_long() -> ProblemError:
    limits = f"{_MOST_HEADERS} headers, {_LONGEST_HEADER:,} bytes each and {LONGEST_HEAD:,} in all"
    return problems.bad_request(431, f"The headers are too long. The limits are {limits}.")


def _not_http(cause: str) -> ProblemError:
    return problems.bad_request(400, f"The request is not valid HTTP/1.1. {cause}.")
