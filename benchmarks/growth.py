"""How time and memory grow with a request's size."""

import gc
import json
import tracemalloc
from functools import partial
from http.client import HTTPConnection
from statistics import median
from time import perf_counter

from cachito_api.app import build_service
from cachito_api.server.dispatch import Dispatcher
from cachito_api.server.framing import Request
from cachito_api.settings import AppSettings
from tests.support import workload

from .load import CACHITO, running

DISPATCHER = Dispatcher(build_service(AppSettings()))


def measure(server, path, raws, repeats):
    """For each body: its status, median milliseconds over HTTP, and peak kB allocated."""
    connection = HTTPConnection(server.url.removeprefix("http://"))
    statuses, times = {}, {raw: [] for raw in raws}
    for raw in raws * repeats:
        started = perf_counter()
        connection.request("POST", path, raw)
        reply = connection.getresponse()
        reply.read()
        times[raw].append((perf_counter() - started) * 1000)
        statuses[raw] = reply.status
    return [(statuses[raw], median(times[raw]), peak_kb(path, raw)) for raw in raws]


def peak_kb(path, raw):
    def answer():
        asked = Request("POST", path.encode(), raw), None, False
        return DISPATCHER.answer(path, *asked)

    answer()
    # Collecting empties Python's free lists, which would hide the first allocations.
    gc.collect()
    tracemalloc.start()
    answer()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def encoded(body):
    return json.dumps(body, separators=(",", ":")).encode()


def tenfold(server):
    print("\n| request | sizes | ms | growth | peak kB | growth |\n|---|---|---|---|---|---|")
    for path, note, make, size in [
        ("/v1/bids/validate-batch", "", workload.batch, 100),
        ("/v1/games/play", "", workload.replay, 500),
        ("/v1/games/play", ", with a record", partial(workload.replay, keep_record=True), 500),
        ("/v1/games/play", ", in rounds of 1,200 bids", workload.long_round, 500),
        ("/v1/bids/odds", "", workload.odds, 120),
    ]:
        small, large = measure(server, path, [encoded(make(size)), encoded(make(10 * size))], 41)
        if (small[0], large[0]) != (200, 200):
            raise SystemExit(f"{path} refused the workload")
        print(
            f"| `{path}`{note} | {size:,} → {10 * size:,} | {small[1]:.2f} → {large[1]:.2f} "
            f"| {large[1] / small[1]:.1f} | {small[2]:,.0f} → {large[2]:,.0f} "
            f"| {large[2] / small[2]:.1f} |"
        )


if __name__ == "__main__":
    with running(CACHITO) as product:
        tenfold(product)
