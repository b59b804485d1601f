"""The product beside FastAPI and Open Policy Agent, one worker each, in interleaved runs."""

import argparse
import json
import re
import shutil
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from itertools import chain, cycle, islice
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import median

from tests.support import workload
from tests.support.nginx import nginx_command
from tests.support.serving import free_port

from .load import BIN, CACHITO, HERE, command_at, raw_requests, running

PATHS = {"validate": "/v1/bids/validate", "batch": "/v1/bids/validate-batch"}
OPA_PATHS = {"validate": "/v0/data/cachito/validate", "batch": "/v0/data/cachito/batch"}
OURS, BEFORE, LIMIT = "Cachito API", "earlier", "empty uvloop reply"
BIDS_IN_A_RUN = 20_000
JAVAS_OFFER = (
    "Connection: Upgrade, HTTP2-Settings",
    "Upgrade: h2c",
    "HTTP2-Settings: AAEAAEAAAAIAAAAAAAMAAAAAAAQBAAAAAAUAAEAA",
)

FASTAPI = [BIN / "uvicorn", "benchmarks.fastapi_rival:app", "--port", "{port}", "--no-access-log"]
OPA = ["opa", "run", "--server", "--addr", "127.0.0.1:{port}", "--skip-version-check"]
OPA += ["--log-level", "error", HERE / "opa_rival.rego"]


def path_of(name, route):
    return (OPA_PATHS if name == "OPA" else PATHS)[route]


def check_agreement(servers, items):
    """A rival that answered wrongly would not be doing the same work."""
    for start in range(0, len(items), 1000):
        batch = {"items": items[start : start + 1000]}
        expected = [each["valid"] for each in servers[OURS].post(PATHS["batch"], batch)["results"]]
        for name in servers.keys() - {LIMIT}:
            server = servers[name]
            results = server.post(path_of(name, "batch"), batch)["results"]
            results += [server.post(path_of(name, "validate"), one) for one in batch["items"][:50]]
            if [each["valid"] for each in results] != expected + expected[:50]:
                raise SystemExit(f"{name} gives other answers")
        yield from expected


def bids_of_new_games(runs):
    """For each run, the bids of games that no other run has."""
    with Pool() as processes:
        bids = chain.from_iterable(processes.imap(workload.bids_of_a_game, range(400 * runs)))
        return [list(islice(bids, BIDS_IN_A_RUN)) for _ in range(runs)]


def different_bids(runs):
    """For each run, bids that come again only after far more others than a worker remembers."""
    items = {json.dumps(each): each for each in workload.bid_items(400_000)}
    bids = list(items.values())
    Random(0).shuffle(bids)
    stream = cycle(bids)
    while True:
        yield [list(islice(stream, BIDS_IN_A_RUN)) for _ in range(runs)]


def contests(servers, proxies, runs):
    """Each shape of request, with a load for each server that takes a run's number and seconds."""

    def one_bid(names, bids, *headers, version="1.1", query="", via_nginx=False, **how):
        def load(name, run, seconds):
            # uvicorn's fast parser loses the body of an h2c offer, so it is spared that.
            sent = () if name == "FastAPI" else headers
            path, through = path_of(name, "validate") + query, proxies[name] if via_nginx else None
            requests = raw_requests(path, bids[run], *sent, version=version)
            return servers[name].load(requests, seconds, 32, through=through, once=True, **how)

        return {name: partial(load, name) for name in names}

    def repeating(names, route, bodies, connections, **how):
        def load(name, _run, seconds):
            requests = raw_requests(path_of(name, route), bodies)
            return servers[name].load(requests, seconds, connections, **how)

        return {name: partial(load, name) for name in names if name != LIMIT}

    games, different = bids_of_new_games(runs), different_bids(runs)
    batches = [workload.batch(1000, seed) for seed in range(50)]
    faulty = [each | {"bid": each["bid"] | {"face": 7}} for each in games[0]]
    ours = [name for name in servers if name in (OURS, BEFORE)]
    # The games are used twice, so different bids come between them, and the worker forgets them.
    yield "Real games", one_bid(servers, games)
    yield "Never repeated", one_bid(servers, next(different))
    yield "Real games, closed loop", one_bid(servers, games, writes_in_step=1)
    for shape, headers, how in [
        ("Never repeated, closed loop", (), {"writes_in_step": 1}),
        ("The same, head and then body", (), {"writes_in_step": 2}),
        ("With a gateway's query string", (), {"query": "?key=0123456789abcdef"}),
        ("With Java's h2c offer", JAVAS_OFFER, {}),
        ("HTTP/1.0, new connection", (), {"version": "1.0"}),
        ("Through nginx", (), {"via_nginx": True}),
    ]:
        yield shape, one_bid(servers, next(different), *headers, **how)
    yield "A batch of 1,000", repeating(servers, "batch", batches, 4)
    yield "A faulty body", repeating(["FastAPI", *ours], "validate", faulty, 32, faulty=True)


def report(shape, runs):
    """A row of medians. A ratio is the median of those of runs made side by side."""

    def cell(name, key, style=",.0f"):
        return format(median(run[key] for run in runs[name]), style) if name in runs else ""

    def ratio(name, style=".1f"):
        if name not in runs:
            return ""
        pairs = zip(runs[name], runs[OURS], strict=True)
        each = [theirs["cpu_us"] / ours["cpu_us"] for theirs, ours in pairs]
        return f"**{median(each):{style}}** ({min(each):{style}} to {max(each):{style}})"

    cells = [cell(name, "cpu_us") for name in (OURS, "FastAPI", "OPA", LIMIT)]
    cells += [ratio("FastAPI"), ratio("OPA"), ratio(BEFORE, ".2f")]
    print(f"| {shape} | {' | '.join(cells)} |", flush=True)


def start_proxies(stack, servers):
    """An nginx in front of each server, with `proxy_pass` as it comes, on the client's CPU."""
    proxies = {}
    for name, server in servers.items():
        folder, port = Path(stack.enter_context(tempfile.TemporaryDirectory())), free_port()
        site = f"server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {server.url}; }} }}"
        proxies[name] = stack.enter_context(running(nginx_command(folder, site), -1, port))
    return proxies


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seconds", type=int, default=1)
    parser.add_argument("--shape", default="", help="only the shapes whose names match this")
    parser.add_argument("--beside", metavar="COMMIT", help="also run the server of that commit")
    options = parser.parse_args()
    if missing := [tool for tool in ("wrk", "nginx") if not shutil.which(tool)]:
        raise SystemExit(f"The benchmark needs {' and '.join(missing)} on the PATH.")

    commands = {
        OURS: CACHITO,
        "FastAPI": FASTAPI,
        LIMIT: [sys.executable, HERE / "echo.py", "{port}"],
    }
    if options.beside:
        commands[BEFORE] = command_at(options.beside)
    if shutil.which("opa"):
        commands["OPA"] = OPA
    else:
        print("opa is not on the PATH, so it is left out.")
    bids = workload.bid_items(10_000)
    with ExitStack() as stack:
        servers = {name: stack.enter_context(running(each)) for name, each in commands.items()}
        legal = list(check_agreement(servers, bids))
        print(f"The servers agree on {len(legal):,} bids, of which {sum(legal):,} are legal.")
        print(f"CPU µs for each request: medians of {options.runs} runs of {options.seconds} s\n")
        columns = [
            "request",
            OURS,
            "FastAPI",
            "OPA",
            LIMIT,
            "times FastAPI",
            "times OPA",
            "times earlier",
        ]
        print(f"| {' | '.join(columns)} |\n{'|---' * 8}|")
        runs = options.runs + 1
        for shape, loads in contests(servers, start_proxies(stack, servers), runs):
            if re.search(options.shape, shape):
                passes = [
                    {name: load(run, options.seconds) for name, load in loads.items()}
                    for run in range(runs)
                ]
                # The first pass warms up, and is not counted.
                report(shape, {name: [each[name] for each in passes[1:]] for name in loads})
        print("\nMemory, MB:", {name: round(each.memory_mb()) for name, each in servers.items()})


if __name__ == "__main__":
    main()
