"""A worker's memory over a million requests, and then over many short connections."""

import json
from contextlib import closing
from http.client import HTTPConnection

from . import workload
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


if __name__ == "__main__":
    main()
