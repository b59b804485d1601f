"""Load from clients that write a head and then its body, which wrk cannot do.

It takes wrk's place, and prints what post.lua does.
"""

import json
import socket
import sys
from itertools import cycle, islice
from pathlib import Path
from statistics import quantiles
from time import perf_counter


def main(port, connections, seconds, file):
    requests = [each.split(b"\r\n\r\n") for each in Path(file).read_bytes().split(b"\0")]
    following = cycle([(head + b"\r\n\r\n", body) for head, body in requests])
    sockets = [socket.create_connection(("127.0.0.1", port), 10) for _ in range(connections)]
    for each in sockets:
        each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    rounds, errors, started = [], 0, perf_counter()
    while (begun := perf_counter()) < started + seconds:
        parts = list(islice(following, connections))
        # All the heads go first, so that the server has time to read each by itself.
        for which in (0, 1):
            for each, part in zip(sockets, parts, strict=True):
                each.send(part[which])
        for each in sockets:
            reply = each.recv(4096)
            while not reply.endswith((b"}", b"}\n")):
                reply += each.recv(4096) or sys.exit("The server hung up.")
            errors += not reply.startswith(b"HTTP/1.1 200")
        rounds.append(perf_counter() - begun)
    totals = {"requests": len(rounds) * connections, "seconds": perf_counter() - started}
    print(json.dumps(totals | {"p99_ms": quantiles(rounds, n=100)[-1] * 1000, "errors": errors}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:4]), sys.argv[4])
