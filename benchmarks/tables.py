"""What a move costs at a table, beside `games/play` and 2.0.0, and to tell it again."""

import socket
from contextlib import ExitStack
from itertools import count, islice, pairwise, takewhile
from random import Random
from statistics import median

from cachito_rules.game.state_json import plain
from cachito_tables import Seat
from tests.support.sitting import opened, replies_to_the_end

from .closed_loop import status_of_the_next_reply
from .load import CACHITO, RELEASE_2_0_0, command_at, raw_requests, running

RUNS, MOVES, AT_ONCE, SECONDS_PER_MOVE = 5, 1000, 20, 5
ACT, VIEW, PLAY = "/v1/tables/act", "/v1/tables/view", "/v1/games/play"
NAMES = ["North", "East", "South", "West"]
PEOPLE = [Seat(name) for name in NAMES]
# With these, a table is the same after 200 rounds as in its second, but for its log.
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


def told_again(before, after):
    return [{"table": after.table, "seat": 0, "since": after.public.moves_played - 1}]


def played_over_http(server):
    """The same games of four people whatever the release, each in its own strings and ids."""
    random = Random(0)
    for number in count():
        seats = [{"name": name} for name in NAMES]
        reply = server.post("/v1/tables/open", {"seats": seats, "secret": f"{number:032}"})
        while turn := reply["public"].get("turn"):
            move = {"action": "dudo", "turn_id": turn["id"]}
            if not turn["dudo_seats"] or (turn["raises"] and random.random() > 0.2):
                offer = random.choice(turn["raises"])
                bid = {"quantity": offer["minimum_quantity"], "face": offer["face"]}
                move |= {"action": "bid", "bid": bid}
            yield (body := {"table": reply["table"], "seat": turn["seat"], "move": move})
            reply = server.post(ACT, body)


def connections_to(server, stack):
    address = "127.0.0.1", server.port
    return [stack.enter_context(socket.create_connection(address, 60)) for _ in range(AT_ONCE)]


def beside_2_0_0():
    with ExitStack() as stack:
        servers = [
            stack.enter_context(running(each)) for each in (CACHITO, command_at(RELEASE_2_0_0))
        ]
        pools = [connections_to(each, stack) for each in servers]
        work = [raw_requests(ACT, islice(played_over_http(each), MOVES)) for each in servers]
        runs = [list(map(microseconds_per_move, servers, pools, work)) for _ in range(3 * RUNS)]
    print_ratio("A move at a table of four people, against 2.0.0", runs, 0, 1)


def print_ratio(name, runs, one, other):
    ratios = sorted(run[one] / run[other] for run in runs)
    print(f"\n{name}: {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


def workloads():
    def requests(path, bodies_for, moves):
        return raw_requests(path, [body for pair in moves for body in bodies_for(*pair)])

    bids = bids_in(moves_in(PEOPLE))
    first, late = (
        bids_in(moves_in(PEOPLE, r, **LONG_GAME)) for r in (range(2, 32), range(201, 231))
    )
    with_computers = [PEOPLE[0], *[Seat(computer="strong")] * 3]
    return {
        "A bid at a table of four people": requests(ACT, at_a_table, bids),
        "The same, as four narrated `games/play`": requests(PLAY, for_each_viewer, bids),
        "A bid in a long game's early rounds": requests(ACT, at_a_table, first),
        "The same after 200 rounds": requests(ACT, at_a_table, late),
        "Any move, four people": requests(ACT, at_a_table, islice(moves_in(PEOPLE), MOVES)),
        "Any move, one person and three `strong`": requests(
            ACT, at_a_table, islice(moves_in(with_computers), MOVES)
        ),
        "Telling one seat one bid again, in the early rounds": requests(VIEW, told_again, first),
        "The same, after 200 rounds": requests(VIEW, told_again, late),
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
        pool = connections_to(server, stack)
        # The first run warms up.
        _, *runs = (
            [microseconds_per_move(server, pool, each) for each in work.values()]
            for _ in range(RUNS + 1)
        )
    print("\n| move | CPU µs | tables for each core |\n|---|---|---|")
    for name, times in zip(work, zip(*runs, strict=True), strict=True):
        print(f"| {name} | {median(times):,.0f} | {SECONDS_PER_MOVE * 1e6 / median(times):,.0f} |")
    print_ratio("A table's share of the cost", runs, 0, 1)
    print_ratio("A bid, late against early", runs, 3, 2)
    print_ratio("Telling it again, late against early", runs, 7, 6)
    beside_2_0_0()


if __name__ == "__main__":
    main()
