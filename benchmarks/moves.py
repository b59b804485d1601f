"""What a whole move costs a worker: its odds, a computer's choice, and playing it.

Name commits as arguments, to run their servers beside today's.
"""

import socket
import sys
from contextlib import ExitStack
from itertools import islice
from statistics import median

from tests.support.workload import hosted_moves

from .closed_loop import status_of_the_next_reply
from .load import CACHITO, command_at, raw_requests, running

RUNS, MOVES_PER_RUN, TABLES_AT_ONCE = 5, 1000, 20
SECONDS_PER_MOVE = 5


def milliseconds_per_move(servers, pools, moves):
    """The servers take turns at the same moves, so that they meet the same noise."""
    before = [server.cpu_seconds() for server in servers]
    for start in range(0, len(moves), TABLES_AT_ONCE):
        for pool in pools:
            for route in ("odds", "suggest", "play"):
                bodies = [move[route] for move in moves[start : start + TABLES_AT_ONCE]]
                requests = raw_requests(f"/v1/games/{route}", bodies)
                for connection, request in zip(pool, requests, strict=True):
                    connection.sendall(request)
                if {status_of_the_next_reply(connection) for connection in pool} != {200}:
                    raise SystemExit(f"games/{route} failed")
    pairs = zip(servers, before, strict=True)
    return [(server.cpu_seconds() - spent) / len(moves) * 1000 for server, spent in pairs]


def main():
    moves, commands = hosted_moves(), [CACHITO, *map(command_at, sys.argv[1:])]
    with ExitStack() as stack:
        servers = [stack.enter_context(running(each)) for each in commands]
        pools = [
            [
                stack.enter_context(socket.create_connection(("127.0.0.1", each.port), 60))
                for _ in range(TABLES_AT_ONCE)
            ]
            for each in servers
        ]
        # The first run warms up. No move is sent twice, which would flatter the players' caches.
        _, *runs = (
            milliseconds_per_move(servers, pools, list(islice(moves, MOVES_PER_RUN)))
            for _ in range(RUNS + 1)
        )
    print("\n| release | CPU ms for a move | tables for each core |\n|---|---|---|")
    for name, times in zip(("Today's", *sys.argv[1:]), zip(*runs, strict=True), strict=True):
        print(f"| {name} | {median(times):.2f} | {SECONDS_PER_MOVE * 1000 / median(times):,.0f} |")


if __name__ == "__main__":
    main()
