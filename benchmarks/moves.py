"""What a whole move costs a worker, beside 1.1.0: its odds, a computer's choice, and playing it."""

import socket
from contextlib import ExitStack
from itertools import islice
from statistics import median

from .in_step import status_of_the_next_reply
from .load import CACHITO, raw_requests, released_command, running
from .workload import hosted_moves

RUNS, MOVES_PER_RUN, MOVES_PER_TURN = 5, 1000, 20
SECONDS_PER_MOVE = 5


def milliseconds_per_move(servers, connections, moves):
    """The servers take turns at the same moves, so that they meet the same noise."""
    before = [server.cpu_seconds() for server in servers]
    for start in range(0, len(moves), MOVES_PER_TURN):
        for connection in connections:
            for move in moves[start : start + MOVES_PER_TURN]:
                for route, body in move.items():
                    connection.sendall(*raw_requests(f"/v1/games/{route}", [body]))
                    if status_of_the_next_reply(connection) != 200:
                        raise SystemExit(f"games/{route} failed")
    pairs = zip(servers, before, strict=True)
    return [(server.cpu_seconds() - spent) / len(moves) * 1000 for server, spent in pairs]


def main():
    moves = hosted_moves()
    with ExitStack() as stack:
        servers = [stack.enter_context(running(each)) for each in (CACHITO, released_command())]
        connections = [
            stack.enter_context(socket.create_connection(("127.0.0.1", each.port), 60))
            for each in servers
        ]
        # The first run warms up. No move is sent twice, which would flatter the players' caches.
        _, *runs = (
            milliseconds_per_move(servers, connections, list(islice(moves, MOVES_PER_RUN)))
            for _ in range(RUNS + 1)
        )
    print("\n| release | CPU ms for a move | tables for each core |\n|---|---|---|")
    for name, times in zip(("Today's", "1.1.0"), zip(*runs, strict=True), strict=True):
        print(f"| {name} | {median(times):.2f} | {SECONDS_PER_MOVE * 1000 / median(times):,.0f} |")
    shares = sorted(today / before for today, before in runs)
    print(f"\nThat is {median(shares):.2f} of the cost ({shares[0]:.2f} to {shares[-1]:.2f}).")


if __name__ == "__main__":
    main()
