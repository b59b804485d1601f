"""Whatever the quick reader accepts, gunicorn reads in the same way."""

import pytest
from gunicorn.asgi.parser import CallbackRequest, PythonProtocol
from hypothesis import given, settings
from hypothesis import strategies as st

from cachito_api.server.plain_post import read_plain_post
from tests.examples import VALIDATE
from tests.serving import raw_post

REQUEST = raw_post(VALIDATE, b"{}")

header_lines = st.sampled_from(
    [
        "Accept-Language:es",
        "ACCEPT-LANGUAGE: \t es \t",
        "Origin:",
        "Host: other",
        "Connection: Keep-Alive",
        "Connection: close",
        "Connection: upgrade",
        "Upgrade: h2c",
        "Content-Length: 2",
        "Transfer-Encoding: chunked",
        "Transfer-Encoding: identity",
        "Transfer-Encoding:",
        "Expect: 100-continue",
        "Name : value",
        " folded",
        "Cookie: é",
    ]
)
splices = st.binary(max_size=2) | st.sampled_from([b" ", b"\t", b"\r", b"\n", b"\r\n", b":", b"0"])


def check_parsers_agree(data):
    plain = read_plain_post(data)
    if plain is None:
        return
    chunks = []
    parser = PythonProtocol(on_body=chunks.append)
    parser.feed(data)
    usual = CallbackRequest.from_parser(parser)
    assert parser.is_complete and not parser.remaining() and usual.should_close() == plain.closes
    assert (usual.method, usual.uri, usual.version) == ("POST", plain.target, plain.version)
    assert (usual.headers_bytes, b"".join(chunks)) == (plain.headers, plain.body)


@settings(max_examples=1500)
@given(st.lists(header_lines, max_size=3), st.integers(0, 140), st.integers(0, 2), splices)
def test_gunicorn_agrees_with_whatever_is_accepted(lines, at, dropped, splice):
    request = raw_post(VALIDATE, b"{}", *lines)
    check_parsers_agree(request)
    check_parsers_agree(request[:at] + splice + request[at + dropped :])


@pytest.mark.parametrize(
    "line", ["Connection: Keep-Alive", "Connection: close", "Authorization: Bearer " + "a" * 2000]
)
def test_an_ordinary_request_is_accepted(line):
    request = read_plain_post(raw_post(VALIDATE, b"{}", line))
    assert (request.target, request.body, len(request.headers)) == (VALIDATE, b"{}", 3)


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(REQUEST[:-1], id="unfinished"),
        pytest.param(REQUEST * 2, id="pipelined"),
        pytest.param(REQUEST.replace(b"POST", b"PUT"), id="method"),
        pytest.param(REQUEST.replace(b"HTTP/1.1", b"HTTP/1.0"), id="version"),
        pytest.param(raw_post("*", b"{}"), id="no path"),
        pytest.param(raw_post("/" + "a" * 5000, b"{}"), id="long line"),
        pytest.param(raw_post(VALIDATE, b"{}", *(f"X{n}:" for n in range(101))), id="many headers"),
        pytest.param(raw_post(VALIDATE, b" " * (2**20 + 1)), id="large body"),
    ],
)
def test_anything_else_is_left_to_gunicorn(data):
    assert read_plain_post(data) is None
