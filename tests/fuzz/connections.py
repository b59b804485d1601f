"""Fuzzing the connection: bytes mean the same however they are split, and never give a 500.

An input's first byte is the size of its pieces, and the rest is what a client sends.
"""

import asyncio
import re
import socket
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cachito_api.server"]):
    from cachito_api.app import build_service
    from cachito_api.server.connection import Connection
    from cachito_api.server.dispatch import Dispatcher
    from cachito_api.server.pool import Pool
    from cachito_api.settings import ServerSettings
    from tests.support.framing import BAD, GOOD, read_all

DISPATCHER = Dispatcher(build_service(ServerSettings()))
LOOP = asyncio.new_event_loop()
FAILURES = []
LOOP.set_exception_handler(lambda _, context: FAILURES.append(context))


async def replies_to(pieces):
    pool, (ours, theirs), replies = Pool(DISPATCHER, ServerSettings()), socket.socketpair(), b""
    pool.admit(Connection(pool, theirs, "client"))
    with ours:
        ours.setblocking(False)
        try:
            for piece in pieces:
                await LOOP.sock_sendall(ours, piece)
                await asyncio.sleep(0)
            ours.shutdown(socket.SHUT_WR)
            while more := await LOOP.sock_recv(ours, 65536):
                replies += more
        except ConnectionError:
            pass
    while pool.connections and not FAILURES:
        await asyncio.sleep(0)
    return replies


def check(data):
    if len(data) < 2:
        return
    size, sent = data[0] + 1, data[1:]
    pieces = [sent[at : at + size] for at in range(0, len(sent), size)]
    assert read_all(pieces) == read_all([sent])
    replies = LOOP.run_until_complete(replies_to(pieces))
    assert not FAILURES, FAILURES
    assert not re.search(rb"HTTP/1.1 500 Internal Server Error\r\n", replies)


def main():
    more = [
        b"GET /static/main.js HTTP/1.1\r\nHost: a\r\nRange: bytes=1-2\r\nIf-None-Match: *\r\n\r\n",
        b"POST /v1/aces/to HTTP/1.1\r\nHost: a\r\nContent-Length: 14\r\n"
        b'Expect: 100-continue\r\n\r\n{"quantity":4}',
    ]
    for number, sent in enumerate([sent for sent, _ in GOOD + BAD] + more):
        (Path(sys.argv[1]) / f"seed-{number}").write_bytes(b"\x10" + sent * 2)
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
