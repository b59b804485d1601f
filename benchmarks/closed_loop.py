"""Load from clients that each wait for the others' replies, so that a server is never saturated.

They can write a head and then its body, which wrk cannot do. It prints what post.lua does.
"""

import json
import socket
import sys
from itertools import cycle, islice
from math import inf
from pathlib import Path
from statistics import quantiles
from time import perf_counter


def status_of_the_next_reply(connection):
    reply = b""
    while b"\r\n\r\n" not in reply:
        reply += connection.recv(65536) or sys.exit("The server hung up.")
    head, _, body = reply.partition(b"\r\n\r\n")
    if b"chunked" in head:
        while not body.endswith(b"0\r\n\r\n"):
            body += connection.recv(65536) or sys.exit("The server hung up.")
        return int(head[9:12])
    missing = int(head.lower().partition(b"content-length:")[2].split()[0]) - len(body)
    while missing:
        missing -= len(connection.recv(missing) or sys.exit("The server hung up."))
    return int(head[9:12])


def main(port, connections, seconds, writes, file, how_often):
    requests = [each.partition(b"\r\n\r\n") for each in Path(file).read_bytes().split(b"\0")]
    following = cycle(
        [
            (head + gap, body) if writes == 2 else (head + gap + body,)
            for head, gap, body in requests
        ]
    )
    sockets = [socket.create_connection(("127.0.0.1", port), 10) for _ in range(connections)]
    for each in sockets:
        each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    rounds, errors, started = [], 0, perf_counter()
    most_rounds = len(requests) // connections if how_often == "once" else inf
    while (begun := perf_counter()) < started + seconds and len(rounds) < most_rounds:
        parts = list(islice(following, connections))
        # All the heads go first, so that the server has time to read each by itself.
        for which in range(writes):
            for each, part in zip(sockets, parts, strict=True):
                each.sendall(part[which])
        errors += sum(status_of_the_next_reply(each) != 200 for each in sockets)
        rounds.append(perf_counter() - begun)
    totals = {"requests": len(rounds) * connections, "seconds": perf_counter() - started}
    print(json.dumps(totals | {"p99_ms": quantiles(rounds, n=100)[-1] * 1000, "errors": errors}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:5]), *sys.argv[5:])
