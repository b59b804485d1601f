"""A worker's memory over a million requests, over many short connections, and at its peak."""

import json
import resource
from contextlib import ExitStack, closing
from http.client import HTTPConnection

from tests.support import workload
from tests.support.heavy_load import CROWDS, LARGE, connect_deaf, costly_requests
from tests.support.serving import raw_post, read_reply, running_server

from .bots import filling_requests
from .load import CACHITO, raw_requests, running

PATH = "/v1/bids/validate"
REQUESTS = 1_000_000
MOST_RUNS = 100


def call_and_hang_up(server, body):
    """As curl does. wrk cannot: it waits for the server to close."""
    with closing(HTTPConnection(server.url.removeprefix("http://"))) as connection:
        connection.request("POST", PATH, json.dumps(body))
        connection.getresponse().read()


def main():
    bodies = workload.bid_items(10_000)
    print("\n| after | worker's memory MB |\n|---|---|")
    with running(CACHITO) as server:
        sent = 0
        for _ in range(MOST_RUNS):
            run = server.load(raw_requests(PATH, bodies), seconds=5, connections=32)
            sent += run["requests"]
            print(f"| {sent:,} requests | {run['memory_mb']:.1f} |")
            if sent >= REQUESTS:
                break
        for passes in range(1, 4):
            for body in bodies:
                call_and_hang_up(server, body)
            print(f"| {passes * len(bodies):,} short connections | {server.memory_mb():.1f} |")


def peaks():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_240), most_files))
    print("\n| full caches, stalled clients, and then every costly request | peak MB |\n|---|---|")
    # This many leave just the room for one more large body, which is the worst case.
    nearly_full = {"unfinished bodies of 1 MiB, under the budget": (21, LARGE[:-1])}
    warming = [raw_post(each.target.decode(), each.body) for each in filling_requests()]
    for name, (clients, sending) in (CROWDS | nearly_full).items():
        with running_server("--request-timeout", "300") as server, ExitStack() as stack:
            with server.connect() as connection:
                for request in warming:
                    connection.sendall(request)
                    read_reply(connection)
            for _ in range(clients):
                connect_deaf(stack, server, sending)
            for request, _ in costly_requests().values():
                server.exchange(request)
            print(f"| {clients:,} {name} | {server.peak_megabytes():.0f} |")


if __name__ == "__main__":
    main()
    peaks()
