"""The real server, with HTTP sent in all the shapes that it comes in."""

import json
import socket
from http.client import HTTPConnection

import pytest

from tests.support.examples import EXAMPLES, ILLEGAL, LEGAL, VALIDATE
from tests.support.serving import PATIENCE, raw_post, read_reply, read_to_the_end, running_server

BODY = json.dumps(LEGAL).encode()
REQUEST = raw_post(VALIDATE, BODY)
MEBIBYTE = 2**20


def post(server, body):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request("POST", VALIDATE, body)
    reply = connection.getresponse()
    return reply.status, json.load(reply)


def test_one_connection_serves_every_path_through_the_server_in_turn(server):
    with server.connect() as connection:
        for path, body, expected in EXAMPLES:
            raw = json.dumps(body).encode()
            for request in (raw_post(path, raw), raw_post(path + "/", raw), raw_post(path, raw)):
                connection.sendall(request)
                assert read_reply(connection).json == expected
            connection.sendall(raw_post(path, b"{"))
            assert read_reply(connection).status == 400


@pytest.mark.parametrize("cut", [1, 30, len(REQUEST) - len(BODY), len(REQUEST) - 1])
def test_a_request_may_arrive_in_pieces(server, cut):
    with server.connect(REQUEST[:cut]) as connection:
        # Once another client is answered, the first piece has been read by itself.
        server.exchange(REQUEST)
        connection.sendall(REQUEST[cut:])
        assert read_reply(connection).json == {"valid": True}


@pytest.mark.parametrize("connection", ["Connection: keep-alive", "Connection: close"])
def test_the_reply_is_the_same_whichever_way_the_request_goes(server, connection):
    proxied = ["X-Forwarded-Proto: https", "X-Forwarded-Ssl: off", "Accept-Language: es \t"]
    request = raw_post(VALIDATE, json.dumps(ILLEGAL).encode(), connection, *proxied)
    # A trailing slash leaves it to Flask.
    quick, usual = server.exchange(request), server.exchange(request.replace(b" HTTP", b"/ HTTP"))
    for reply in (quick, usual):
        reply.headers.replace_header("Date", "now")
    assert (quick.status, quick.headers["Content-Language"]) == (200, "es")
    assert (quick.json, dict(quick.headers)) == (usual.json, dict(usual.headers))


def test_a_body_that_looks_like_a_request_is_still_a_body(server):
    with server.connect(raw_post(VALIDATE, REQUEST).removesuffix(REQUEST)) as connection:
        server.exchange(REQUEST)
        connection.sendall(REQUEST)
        assert read_reply(connection).status == 415


def test_a_blank_line_may_follow_each_request(server):
    with server.connect() as connection:
        for _ in range(3):
            connection.sendall(REQUEST)
            assert read_reply(connection).json == {"valid": True}
            connection.sendall(b"\r\n")
            server.exchange(REQUEST)


def test_pipelined_requests_are_answered_in_order(server):
    last = raw_post(VALIDATE, json.dumps(ILLEGAL).encode(), "Connection: close")
    with server.connect(REQUEST * 2 + last) as connection:
        replies = read_to_the_end(connection).split(b"HTTP/1.1 200 OK")[1:]
    assert [b'"valid":true' in reply for reply in replies] == [True, True, False]


@pytest.mark.parametrize("path", [VALIDATE, VALIDATE + "/"])
@pytest.mark.parametrize("count", [1, 200])
def test_a_client_that_stops_sending_still_gets_every_reply(server, path, count):
    with server.connect(raw_post(path, BODY) * count) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert read_to_the_end(connection).count(b'{"valid":true}\n') == count


def test_the_target_may_be_a_whole_url(server):
    assert server.exchange(raw_post(server.url + VALIDATE, BODY)).json == {"valid": True}


@pytest.mark.parametrize(
    "request_bytes",
    [REQUEST.replace(b"HTTP/1.1", b"HTTP/1.0"), raw_post(VALIDATE, BODY, "Connection: close")],
    ids=["HTTP/1.0", "close"],
)
def test_a_last_request_is_answered_and_closed(server, request_bytes):
    with server.connect(request_bytes) as connection:
        assert read_to_the_end(connection).endswith(b'{"valid":true}\n')


def test_a_chunked_body_is_read_whole(server):
    assert post(server, (bytes([byte]) for byte in BODY)) == (200, {"valid": True})
    assert post(server, iter([b"\xef\xbb\xbf", BODY])) == (200, {"valid": True})


def test_expect_continue(server):
    head = raw_post(VALIDATE, BODY, "Expect: 100-continue").removesuffix(BODY)
    with server.connect(head) as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 100")
        connection.sendall(BODY)
        assert read_reply(connection).json == {"valid": True}


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("size", [MEBIBYTE, MEBIBYTE + 1, 30 * MEBIBYTE])
def test_an_oversized_body_gets_a_413_that_the_client_can_read(server, chunked, size):
    body = BODY.ljust(size)
    status, reply = post(server, iter([body]) if chunked else body)
    expected = (200, None) if size == MEBIBYTE else (413, "body_too_large")
    assert (status, reply.get("code")) == expected


def test_a_body_declared_too_large_is_refused_before_it_is_sent(server):
    head = raw_post(VALIDATE, b"", "Expect: 100-continue").replace(b": 0", b": 9999999999")
    reply = server.exchange(head)
    assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (413, "*")


@pytest.mark.parametrize(
    ("request_bytes", "status"),
    [
        (b"nonsense\r\n\r\n", 400),
        (REQUEST.replace(b"Length: ", b"Length: x"), 400),
        (REQUEST.replace(b"Length: ", b"Length: " + b"9" * 5000), 400),
        (raw_post(VALIDATE, BODY, "Transfer-Encoding: chunked"), 400),
        (b"POST /v1/aces/to HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n", 400),
        (raw_post("/" + "a" * 5000, b""), 414),
        (raw_post(VALIDATE, b"", "Cookie: " + "a" * 9000), 431),
    ],
    ids=["line", "length", "long length", "two framings", "chunk", "long path", "long header"],
)
def test_broken_http_is_a_problem_too(server, request_bytes, status):
    reply = server.exchange(request_bytes)
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert (reply.status, reply.json["code"]) == (status, "bad_request")
    assert reply.headers["Date"] and reply.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize("protocol", ["websocket", "h2c"])
def test_an_offer_to_upgrade_is_ignored(server, protocol):
    request = f"GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: {protocol}\r\n"
    assert server.exchange(request.encode() + b"\r\n").json == {"status": "ok"}


@pytest.mark.parametrize("path", ["/%ff%00%0d%0a", "/caf%C3%A9", "/<b>"])
def test_an_odd_path_is_a_404(server, path):
    assert server.exchange(raw_post(path, BODY)).json["code"] == "not_found"


def test_a_post_that_offers_h2c_keeps_its_body_and_its_connection(server):
    offer = raw_post(VALIDATE, BODY, "Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c")
    with server.connect() as connection:
        for _ in range(2):
            connection.sendall(offer)
            assert read_reply(connection).json == {"valid": True}


def test_http_1_0_is_kept_alive_when_it_asks(server):
    request = raw_post(VALIDATE, BODY, "Connection: Keep-Alive").replace(b"HTTP/1.1", b"HTTP/1.0")
    with server.connect() as connection:
        for _ in range(2):
            connection.sendall(request)
            assert read_reply(connection).headers["Connection"] == "keep-alive"


def test_nothing_is_served_after_a_413(server):
    with server.connect(raw_post(VALIDATE, b" " * (MEBIBYTE + 1)) + REQUEST) as connection:
        replies = read_to_the_end(connection)
    assert replies.startswith(b"HTTP/1.1 413") and replies.count(b"HTTP/1.1 ") == 1


@pytest.mark.parametrize("header", ["Content-Length: x", "Content-Length: 9999999", "Accept: */*"])
def test_a_reply_to_head_has_no_body_and_one_date(server, header):
    request = f"HEAD /static/main.js HTTP/1.1\r\nHost: a\r\nConnection: close\r\n{header}\r\n\r\n"
    with server.connect(request.encode()) as connection:
        reply = read_to_the_end(connection)
    assert reply.endswith(b"\r\n\r\n") and reply.count(b"\r\nDate: ") == 1


def test_a_protocol_error_can_be_read_from_an_allowed_origin():
    with running_server(CACHITO_CORS_ORIGINS="https://a.example") as server:
        reply = server.exchange(
            raw_post(VALIDATE, BODY, "Bad Name: 1", "Origin: https://a.example")
        )
    assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (
        400,
        "https://a.example",
    )


def test_an_unknown_method_is_a_405(server):
    assert server.exchange(REQUEST.replace(b"POST", b"JUDGE")).status == 405
