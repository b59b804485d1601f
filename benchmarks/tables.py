"""What a move costs at a table, beside the narrated `games/play` calls that it replaces."""

import socket
from contextlib import ExitStack
from itertools import count, islice, pairwise, takewhile
from statistics import median

from cachito_rules.game.state_json import plain
from cachito_tables import Seat
from tests.support.sitting import opened, replies_to_the_end

from .closed_loop import status_of_the_next_reply
from .load import CACHITO, raw_requests, running

RUNS, MOVES, AT_ONCE, SECONDS_PER_MOVE = 5, 1000, 20, 5
ACT, PLAY = "/v1/tables/act", "/v1/games/play"
NAMES = ["North", "East", "South", "West"]
PEOPLE = [Seat(name) for name in NAMES]
# With these, a table is the same after 200 rounds as in its first, but for its log.
LONG_GAME = {"scoring": "lose_lives", "lives": 100}


def moves_in(seats, rounds=range(1, 1000), **house_rules):
    """Each reply with the one after it, from these rounds of one game after another."""
    for number in count():
        table = opened(seats, secret=f"{number:032}", **house_rules)
        pairs = pairwise(replies_to_the_end(table, number, calling=0.2))
        pairs = takewhile(lambda pair: pair[0].public.state.round < rounds.stop, pairs)
        yield from (pair for pair in pairs if pair[0].public.state.round in rounds)


def bids_in(moves):
    return list(islice((pair for pair in moves if not pair[1].public.resolutions), MOVES))


def at_a_table(before, after):
    if before.computer_to_move:
        return [{"table": before.table}]
    turn, last = before.public.turn, after.public.state.last_bid
    move = {"action": "bid", "bid": plain(last.bid)} if last else {"action": "dudo"}
    return [{"table": before.table, "seat": turn.seat, "move": move | {"turn_id": turn.id}}]


def for_each_viewer(before, after):
    move = plain(after.public.state.record.history[-1])
    asked = {"state": plain(before.public.state), "moves": [move], "names": NAMES}
    cups = [view.cup or [] for view in before.views]
    return [asked | {"cups": cups, "viewer": seat} for seat in range(len(NAMES))]


def workloads():
    def requests(path, bodies_for, moves):
        return raw_requests(path, [body for pair in moves for body in bodies_for(*pair)])

    bids = bids_in(moves_in(PEOPLE))
    first, late = (
        bids_in(moves_in(PEOPLE, r, **LONG_GAME)) for r in (range(1, 2), range(201, 231))
    )
    with_computers = [PEOPLE[0], *[Seat(computer="strong")] * 3]
    return {
        "A bid at a table of four people": requests(ACT, at_a_table, bids),
        "The same, as four narrated `games/play`": requests(PLAY, for_each_viewer, bids),
        "A bid in a long game's first round": requests(ACT, at_a_table, first),
        "The same after 200 rounds": requests(ACT, at_a_table, late),
        "Any move, four people": requests(ACT, at_a_table, islice(moves_in(PEOPLE), MOVES)),
        "Any move, one person and three `strong`": requests(
            ACT, at_a_table, islice(moves_in(with_computers), MOVES)
        ),
    }


def microseconds_per_move(server, pool, requests):
    before = server.cpu_seconds()
    for start in range(0, len(requests), AT_ONCE):
        for connection, request in zip(pool, requests[start : start + AT_ONCE], strict=True):
            connection.sendall(request)
        if {status_of_the_next_reply(connection) for connection in pool} != {200}:
            raise SystemExit("a request failed")
    return (server.cpu_seconds() - before) / MOVES * 1e6


def main():
    work = workloads()
    with running(CACHITO) as server, ExitStack() as stack:
        address = "127.0.0.1", server.port
        pool = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(AT_ONCE)]
        # The first run warms up.
        _, *runs = (
            [microseconds_per_move(server, pool, each) for each in work.values()]
            for _ in range(RUNS + 1)
        )
    print("\n| move | CPU µs | tables for each core |\n|---|---|---|")
    for name, times in zip(work, zip(*runs, strict=True), strict=True):
        print(f"| {name} | {median(times):,.0f} | {SECONDS_PER_MOVE * 1e6 / median(times):,.0f} |")
    for name, one, other in (("A table's share of the cost", 0, 1), ("Late against early", 3, 2)):
        ratios = sorted(run[one] / run[other] for run in runs)
        print(f"\n{name}: {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main()
