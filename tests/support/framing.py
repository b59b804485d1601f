"""Feeding bytes to the request reader as a connection would."""

from cachito_api.server.framing import RequestReader


def read_all(pieces):
    """Each request as (method, target, body), and then the status of any refusal."""
    reader, found = RequestReader(), []
    for piece in pieces:
        reader.unread += piece
        while reader.unread and (request := reader.next_request()):
            if request.refusal:
                return [*found, request.refusal.status]
            found.append((request.method, request.target, request.body))
    reader.release()
    return found


def message(*headers, body=b"", line=b"POST / HTTP/1.1"):
    return b"\r\n".join([line, b"Host: a", *headers, b"", body])


CHUNKED = b"Transfer-Encoding: chunked"
GOOD = [
    (message(), b""),
    (message(b"Content-Length: 2", body=b"{}"), b"{}"),
    (message(b"content-length:0004 \t", body=b"\r\n\r\n"), b"\r\n\r\n"),
    (b"\r\n\r\n" + message(b"Content-Length: 1", body=b"a", line=b"POST / HTTP/1.0"), b"a"),
    (message(CHUNKED, body=b"0\r\n\r\n"), b""),
    (message(CHUNKED, body=b"1\r\na\r\n0A\r\n0123456789\r\n000\r\n\r\n"), b"a0123456789"),
    (message(CHUNKED, body=b"5\r\n0\r\n\r\n\r\n0\r\n\r\n"), b"0\r\n\r\n"),
    (message(CHUNKED.upper(), body=b'1;a="b"\r\nc\r\n0\r\nSum: 1\r\n\r\n'), b"c"),
    (message(b"Connection: Upgrade", b"Upgrade: h2c", b"Content-Length: 1", body=b"a"), b"a"),
    (message(b"Connection: Upgrade", b"Upgrade: h2c", CHUNKED, body=b"1\r\na\r\n0\r\n\r\n"), b"a"),
]
BAD = [
    (message(b"Content-Length: 1", b"Content-Length: 2", body=b"ab"), 400),
    (message(b"Content-Length: 1", b"Content-Length: 1", body=b"a"), 400),
    *(
        (message(b"Content-Length: " + n), 400)
        for n in (b"1, 1", b"-1", b"+1", b"0x1", b"1 1", b"")
    ),
    (message(b"Content-Length: 5", CHUNKED, body=b"0\r\n\r\n"), 400),
    (message(CHUNKED, b"Content-Length: 5", body=b"0\r\n\r\n"), 400),
    (message(b"Content-Length : 1", body=b"a"), 400),
    (message(b"Content-Length: 1048577"), 413),
    (message(CHUNKED, line=b"POST / HTTP/1.0", body=b"0\r\n\r\n"), 400),
    (message(CHUNKED + b", gzip"), 400),
    (message(b"Transfer-Encoding:"), 400),
    (message(b"Transfer-Encoding: identity"), 400),
    (message(b"Transfer-Encoding: gzip, chunked"), 501),
    *(
        (message(CHUNKED, body=chunks), 400)
        for chunks in (
            b"z\r\n",
            b"-1\r\n",
            b"\r\n\r\n",
            b"1\r\nab\r\n0\r\n\r\n",
            b"1\na\n0\n\n",
            b"1\r\na\n0\r\n\r\n",
            b"1;a\nb\r\nc\r\n0\r\n\r\n",
            b"f" * 17 + b"\r\n",
        )
    ),
    (message(b"Folded: a", b" b"), 400),
    (message(b"Bare: a\rb"), 400),
    (message(b"Null: \0"), 400),
    (message(b"Host: b"), 400),
    (b"GET / HTTP/1.1\nHost: a\n\n", 400),
    (b"\x16\x03\x01", 400),
    *((message(line=line), 400) for line in (b"GET /", b"GET / HTTP/2.0", b"GET / RTSP/1.0")),
    (message(*[b"A: 1"] * 100), 431),
    (message(b"A: 1\n\n", *[b"A: 1"] * 100), 400),
]
