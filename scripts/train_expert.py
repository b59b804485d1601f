"""Make the expert's weights: `make train`. The same seed gives the same file."""

import argparse
import json
import zlib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from cachito_bots.features import GAMES
from cachito_bots.learned import SCALE, WEIGHTS_FILE, table_key
from cachito_rules import Round, ruleset

from .self_play import Weights, train
from .small_tables import Strategy, solve

FOLDER = Path(__file__).parent.parent / "rules/cachito_bots"


def as_stored(weights: Weights) -> dict[str, list[list[int]]]:
    return {name: (SCALE * each).round().astype(int).tolist() for name, each in weights.items()}


def solve_small_tables(iterations: int) -> dict[str, Strategy]:
    tables = {}
    for name in GAMES:
        for counts in ((1, 2), (2, 1), (2, 2)):
            # The tree grows fast with more dice, and where bids can loop.
            our_bids = 2 if name == "cachito" or counts == (2, 2) else 3
            opening = Round(ruleset(name), counts, 0)
            both = (solve(opening, us, our_bids, iterations) for us in (0, 1))
            tables[table_key(name, opening)] = {k: v for each in both for k, v in each.items()}
    return tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=12_000)
    parser.add_argument("--iterations", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=FOLDER / WEIGHTS_FILE)
    flags = parser.parse_args()
    with ProcessPoolExecutor() as processes:
        tables = processes.submit(solve_small_tables, flags.iterations)
        learned = {"network": as_stored(train(flags.steps, flags.seed)), "tables": tables.result()}
    flags.output.write_bytes(zlib.compress(json.dumps(learned, separators=(",", ":")).encode(), 9))


if __name__ == "__main__":
    main()
