"""The product beside FastAPI and Open Policy Agent, one worker each, in interleaved runs."""

import argparse
import json
import re
import shutil
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

from tests.support import workload
from tests.support.nginx import nginx_command
from tests.support.serving import free_port

from .load import BIN, CACHITO, HERE, command_at, raw_requests, running

PATHS = {"validate": "/v1/bids/validate", "batch": "/v1/bids/validate-batch"}
OPA_PATHS = {"validate": "/v0/data/cachito/validate", "batch": "/v0/data/cachito/batch"}
OURS, BEFORE, LIMIT = "Cachito API", "earlier", "empty uvloop reply"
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


def contests(servers, proxies, bids):
    """For each shape of request, and each server, a load that takes the seconds to run for."""

    def one_bid(name, *headers, version="1.1", suffix="", **how):
        requests = raw_requests(path_of(name, "validate") + suffix, bids, *headers, version=version)
        return partial(servers[name].load, requests, connections=32, **how)

    def faulty(name):
        bodies = [each | {"bid": each["bid"] | {"face": 7}} for each in bids]
        requests = raw_requests(PATHS["validate"], bodies)
        return partial(servers[name].load, requests, connections=32, faulty=True)

    def batch(name, **how):
        requests = raw_requests(path_of(name, "batch"), batches)
        return partial(servers[name].load, requests, connections=4, **how)

    batches = [workload.batch(1000, seed) for seed in range(50)]
    moves = raw_requests("/v1/games/play", workload.single_moves(2000))
    ours = [name for name in servers if name in (OURS, BEFORE)]
    rivals = [name for name in servers if name != BEFORE]
    return {
        "One write": {name: one_bid(name) for name in servers},
        "One write, closed loop": {name: one_bid(name, writes_in_step=1) for name in rivals},
        "Head, then body, closed loop": {name: one_bid(name, writes_in_step=2) for name in rivals},
        # uvicorn's fast parser loses the body of such a request, so it is spared the offer.
        "Java's h2c offer": {
            name: one_bid(name, *(() if name == "FastAPI" else JAVAS_OFFER)) for name in rivals
        },
        "HTTP/1.0, new connection": {name: one_bid(name, version="1.0") for name in rivals},
        "Through nginx": {name: one_bid(name, through=proxies[name]) for name in rivals},
        "A batch of 1,000": {name: batch(name) for name in servers if name != LIMIT},
        "The same, closed loop": {
            name: batch(name, writes_in_step=1) for name in rivals if name != LIMIT
        },
        "A faulty body": {name: faulty(name) for name in ("FastAPI", *ours)},
        "One bid, through Flask": {OURS: one_bid(OURS, suffix="/")},
        "`games/play`, one move": {
            name: partial(servers[name].load, moves, connections=32) for name in ours
        },
    }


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
    cells += [ratio("FastAPI"), ratio("OPA"), ratio(BEFORE, ".2f"), cell(OURS, "rate")]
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
        different = len(set(map(json.dumps, bids)))
        print(f"{len(legal):,} bids, {different:,} different, {sum(legal) / len(legal):.0%} legal")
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
        print(f"| {' | '.join(columns)} | our requests/s |\n{'|---' * 9}|")
        for shape, loads in contests(servers, start_proxies(stack, servers), bids).items():
            if re.search(options.shape, shape):
                # The first pass warms up, and is not counted.
                passes = [
                    {name: load(seconds) for name, load in loads.items()}
                    for seconds in [1] + [options.seconds] * options.runs
                ]
                report(shape, {name: [each[name] for each in passes[1:]] for name in loads})
        print("\nMemory, MB:", {name: round(each.memory_mb()) for name, each in servers.items()})


if __name__ == "__main__":
    main()
