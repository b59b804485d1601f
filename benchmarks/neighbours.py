"""How long a small request waits while the same worker has one of the costliest."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from time import perf_counter

from tests.support.examples import LEGAL, VALIDATE
from tests.support.heavy_load import costly_requests
from tests.support.serving import raw_post, read_reply, read_to_the_end

from .load import CACHITO, running

SMALL = raw_post(VALIDATE, json.dumps(LEGAL).encode())
REPEATS = 5


def seconds_to_finish(address, request):
    with socket.create_connection(address, 60) as connection:
        started = perf_counter()
        connection.sendall(request)
        connection.shutdown(socket.SHUT_WR)
        read_to_the_end(connection)
        return perf_counter() - started


def measure(address, request):
    """The seconds that `request` takes, and the longest wait of a neighbour meanwhile."""
    with ThreadPoolExecutor(1) as thread, socket.create_connection(address, 60) as neighbour:
        costly, waits = thread.submit(seconds_to_finish, address, request), []
        while not (waits and costly.done()):
            started = perf_counter()
            neighbour.sendall(SMALL)
            read_reply(neighbour)
            waits.append(perf_counter() - started)
    return costly.result(), max(waits)


def main():
    print("\n| request | status | its own ms | a neighbour's longest wait, ms |\n|---|---|---|---|")
    with running(CACHITO) as server:
        address = "127.0.0.1", server.port
        for name, (request, status) in costly_requests().items():
            own, waits = zip(*(measure(address, request) for _ in range(REPEATS)), strict=True)
            print(f"| {name} | {status} | {median(own) * 1000:.0f} | {max(waits) * 1000:.0f} |")


if __name__ == "__main__":
    main()
