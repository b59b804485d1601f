"""One worker past its capacity, under clients that send at a fixed rate whatever comes back."""

import asyncio
import os
import re
import socket
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from time import perf_counter

import uvloop

from tests.support import workload
from tests.support.examples import LEGAL, VALIDATE
from tests.support.serving import running_server

from .closed_loop import status_of_the_next_reply
from .load import CACHITO, raw_requests, running

SECONDS = 20
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"


async def next_status(reader):
    head = await reader.readuntil(b"\r\n\r\n")
    await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
    return int(head[9:12])


async def ask(port, request, patience):
    """On a new connection: the status, or None on giving up, and the seconds that it took."""
    started, writer, status = perf_counter(), None, None
    with suppress(TimeoutError):
        async with asyncio.timeout(patience):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(request)
            status = await next_status(reader)
    if writer:
        writer.close()
    return status, perf_counter() - started


async def at_a_rate(port, requests, rate, seconds, patience):
    started, asked = perf_counter(), []
    for number, request in enumerate(islice(cycle(requests), int(rate * seconds))):
        await asyncio.sleep(max(0, started + number / rate - perf_counter()))
        asked.append(asyncio.create_task(ask(port, request, patience)))
    return await asyncio.gather(*asked)


async def again_and_again(port, request, at_once):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        while True:
            writer.write(request * at_once)
            for _ in range(at_once):
                await next_status(reader)
    finally:
        writer.close()


async def past_capacity(port, requests):
    async def one_after_another(share):
        return [await ask(port, request, 60) for request in share]

    async def capacity():
        started = perf_counter()
        await asyncio.gather(*(one_after_another(requests[n::8]) for n in range(8)))
        return len(requests) / (perf_counter() - started)

    await capacity()
    print(
        "\n| load | sent | answered in 1 s, of capacity | refused | given up | median "
        "wait for a 503 |"
    )
    print("|---" * 6 + "|")
    for load in (1.5, 3):
        most = await capacity()
        outcomes = await at_a_rate(port, requests, load * most, SECONDS, patience=1)
        counts = Counter(status for status, _ in outcomes)
        wait = median(seconds for status, seconds in outcomes if status == 503)
        cells = f"{counts[200] / most / SECONDS:.0%}", f"{counts[503]:,}", f"{counts[None]:,}"
        print(
            f"| {load} times {most:.0f}/s | {len(outcomes):,} | {' | '.join(cells)} | "
            f"{wait:.2f} s |"
        )
        await asyncio.sleep(3)
    burst = await at_a_rate(port, requests, 3 * most, 2, patience=60)
    answered, longest = sum(status == 200 for status, _ in burst), max(s for _, s in burst)
    print(f"\nA burst of 3 times for 2 s: {answered:,} of {len(burst):,}, within {longest:.1f} s.")


async def beside_hogs(port):
    [replay] = raw_requests("/v1/games/play", [workload.replay(4500)])
    [odds] = raw_requests("/v1/bids/odds", [workload.odds(1200)])
    largest = {"state": workload.replay(0)["state"]}
    [game_odds] = raw_requests("/v1/games/odds", [largest])
    [small] = raw_requests(VALIDATE, [LEGAL])
    print("\n| meanwhile | a bid's longest wait, ms | `/healthz`'s |\n|---|---|---|")
    for name, (request, connections, at_once) in {
        "50 connections each replay 4,500 moves": (replay, 50, 1),
        "One pipelines `bids/odds` for 200 dice": (odds, 1, 50),
        "One pipelines `games/odds` for 200 dice": (game_odds, 1, 500),
    }.items():
        hogs = [
            asyncio.create_task(again_and_again(port, request, at_once)) for _ in range(connections)
        ]
        waits = await asyncio.gather(*(at_a_rate(port, [r], 10, 8, 60) for r in (small, HEALTH)))
        for hog in hogs:
            hog.cancel()
        assert all(status == 200 for each in waits for status, _ in each)
        print(f"| {name} |", *(f"{max(s for _, s in each) * 1000:.0f} |" for each in waits))
        await asyncio.sleep(4)


def most_on_one_worker():
    with running_server(workers=2) as server, ExitStack() as stack:
        folders = [Path(f"/proc/{pid}/fd") for pid in server.worker_pids]
        before = [len(list(each.iterdir())) for each in folders]
        clients = [stack.enter_context(socket.socket()) for _ in range(32)]
        for client in clients:
            client.connect(("127.0.0.1", server.port))
        for client in clients:
            client.sendall(HEALTH)
            status_of_the_next_reply(client)
        return max(len(list(f.iterdir())) - n for f, n in zip(folders, before, strict=True))


def main():
    most = max(most_on_one_worker() for _ in range(10))
    print(
        f"\nOf 32 connections opened together, one of two workers had at most {most}, in 10 tries."
    )
    bodies = [move["suggest"] for move in islice(workload.hosted_moves(), 2000)]
    with running(CACHITO) as server:
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
        uvloop.run(past_capacity(server.port, raw_requests("/v1/games/suggest", bodies)))
        uvloop.run(beside_hogs(server.port))


if __name__ == "__main__":
    main()
