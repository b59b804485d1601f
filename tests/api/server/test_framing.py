"""RFC 9112's rules for where a request ends, however its bytes are split."""

import pytest

from tests.support.framing import BAD, CHUNKED, GOOD, message, read_all

NEXT = message(line=b"GET /next HTTP/1.1")


def splits(data):
    yield [data[at : at + 1] for at in range(len(data))]
    for at in range(len(data)):
        yield [data[:at], data[at:]]


@pytest.mark.parametrize(("data", "body"), GOOD)
def test_a_request_ends_where_the_next_begins(data, body):
    for pieces in splits(data + NEXT):
        assert read_all(pieces) == [("POST", b"/", body), ("GET", b"/next", b"")], pieces


@pytest.mark.parametrize(("data", "status"), BAD, ids=range(len(BAD)))
def test_doubtful_framing_is_refused_and_nothing_after_it_is_read(data, status):
    for pieces in splits(NEXT + data + NEXT):
        assert read_all(pieces) == [("GET", b"/next", b""), status], pieces


@pytest.mark.parametrize(
    ("data", "status"),
    [
        (b"GET /" + b"a" * 70_000, 414),
        (b"GET / HTTP/1.1\r\nA: " + b"a" * 70_000, 431),
        (message(*[b"A: " + b"a" * 8000] * 9), 431),
        (message(CHUNKED, body=b"1;" + b"a" * 140_000), 400),
        (message(CHUNKED, body=b"0\r\nA: " + b"a" * 140_000), 400),
    ],
    ids=["target", "header", "head", "extension", "trailer"],
)
def test_nothing_may_grow_without_end(data, status):
    for size in (1000, 65536):
        assert read_all(data[at : at + size] for at in range(0, len(data), size)) == [status]


def test_the_largest_head_is_taken():
    assert read_all([message(*[b"A: " + b"a" * 640] * 99)]) == [("POST", b"/", b"")]


@pytest.mark.parametrize(("data", "status"), BAD, ids=range(len(BAD)))
def test_the_real_server_refuses_it_and_closes(server, data, status):
    reply = server.exchange(data)
    assert (reply.status, reply.headers["Connection"]) == (status, "close")
