"""The offline engine in Chromium: its size, its start, a move and its memory."""

import gzip
import json
from random import Random
from statistics import median, quantiles

import psutil

from cachito_rules import current_turn, start_game, state_to_json
from tests.support.games import random_game, roll
from tests.support.pages.browsing import launched
from tests.support.pages.hosting import OFFLINE, static_host

STARTS = 5
MOVES = 300

START = """async () => {
  const started = performance.now();
  window.referee = (await import("./module/index.js")).offlineFetch;
  await (await referee("/v1/rulesets")).json();
  return performance.now() - started;
}"""
CALL = """async ([path, bodies]) => {
  const times = [];
  for (const body of bodies) {
    const started = performance.now();
    const response = await referee(path, { method: "POST", body });
    await response.json();
    if (!response.ok) throw new Error(`${path} gave ${response.status}`);
    times.push(performance.now() - started);
  }
  return times;
}"""


def gzipped_mb(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6


def renderers_mb():
    processes = psutil.Process().children(recursive=True)
    renderers = [each for each in processes if "--type=renderer" in " ".join(each.cmdline())]
    return sum(each.memory_full_info().uss for each in renderers) / 1e6


def requests():
    """From four-seat games with a record, as the playground keeps."""
    moves, suggestions, random = [], [], Random(0)
    for seed in range(10):
        for state, move, _ in random_game(start_game(4), seed):
            sent = {"action": move.action, "seat": move.seat, "cups": move.cups}
            if move.bid:
                sent["bid"] = {"quantity": move.bid.quantity, "face": move.bid.face}
            cup = roll(state, random)[current_turn(state).seat]
            moves.append(json.dumps({"state": state_to_json(state), "moves": [sent]}))
            suggestions.append(json.dumps({"state": state_to_json(state), "cup": cup}))
    return {"/v1/games/play": moves[:MOVES], "/v1/games/suggest": suggestions[:MOVES]}


def main():
    print("\n| what | figure |\n|---|---|")
    for name in ("module", "app"):
        print(f"| The {name}, gzipped | {gzipped_mb(OFFLINE / name):.1f} MB |")
    workload, starts, memories, times = requests(), [], [], {}
    for _ in range(STARTS):
        with static_host(OFFLINE) as url, launched() as browser:
            page = browser.new_page()
            page.goto(url)
            before = renderers_mb()
            starts.append(page.evaluate(START))
            for path, bodies in workload.items():
                times.setdefault(path, []).extend(page.evaluate(CALL, [path, bodies]))
            memories.append(renderers_mb() - before)
    print(f"| The first answer | {median(starts) / 1000:.1f} s |")
    for path, each in times.items():
        slow = quantiles(each, n=100)[-1]
        print(f"| `{path}` | {median(each):.1f} ms (99th percentile {slow:.0f}) |")
    print(f"| Memory that it adds to the page | {median(memories):.0f} MB |")


if __name__ == "__main__":
    main()
