"""How long a small request waits while the same worker has one of the costliest."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from time import perf_counter

from tests.support.examples import LEGAL, VALIDATE
from tests.support.forging import forged, parts_of
from tests.support.heavy_load import costly_requests
from tests.support.serving import raw_post, read_reply, read_to_the_end
from tests.support.sitting import opened

from .closed_loop import status_of_the_next_reply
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


def view_of_a_long_round():
    """Under 15 kB, for 20 people and 1,200 bids."""
    *parts, rounds, setup = parts_of(opened(20).table)
    bids = "".join(f"_{at % 20}b{('33', '24')[at % 2]}" for at in range(1200))
    return raw_post(
        "/v1/tables/view", json.dumps({"table": forged([*parts, rounds + bids, setup])}).encode()
    )


def bids_a_second(address, costly_clients, seconds=4):
    costly, until = view_of_a_long_round(), perf_counter() + seconds

    def repeat(request):
        with socket.create_connection(address, 60) as connection:
            sent = 0
            while perf_counter() < until:
                connection.sendall(request)
                if status_of_the_next_reply(connection) != 200:
                    raise SystemExit("a request failed")
                sent += 1
        return sent / seconds

    with ThreadPoolExecutor(1 + costly_clients) as threads:
        return next(threads.map(repeat, [SMALL, *[costly] * costly_clients]))


def main():
    print("\n| request | status | its own ms | a neighbour's longest wait, ms |\n|---|---|---|---|")
    with running(CACHITO) as server:
        address = "127.0.0.1", server.port
        for name, (request, status) in costly_requests().items():
            own, waits = zip(*(measure(address, request) for _ in range(REPEATS)), strict=True)
            print(f"| {name} | {status} | {median(own) * 1000:.0f} | {max(waits) * 1000:.0f} |")
        alone, beside = (bids_a_second(address, clients) for clients in (0, 2))
    print(
        f"\nOne client's bids a second: {alone:,.0f}, and {beside:,.0f} beside two costly clients"
    )


if __name__ == "__main__":
    main()
