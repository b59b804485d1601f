"""How good the coach's reviews are, and how long one takes: `make coach`."""

import argparse
import os
import pickle
import subprocess
import sys
from statistics import mean, median

from cachito_rules import RULESETS
from training.arena.coaching import (
    calibration,
    careless,
    coached,
    forecasts,
    game,
    reviews_of,
    share_won,
)

from .load import RELEASE_2_0_0, sources_at

TIMING_REVIEWS = """
import pickle, sys, time
from cachito_bots import review
games = pickle.load(sys.stdin.buffer)
for half in games[: len(games) // 2], games[len(games) // 2 :]:
    started = time.process_time()
    for opening, moves in half:
        review(opening, moves, 0)
print(time.process_time() - started)
"""


def cost_against_2_0_0():
    """Of the same games, each release in a new process. The first half of them warm it up."""
    names = list(RULESETS)
    seats = (["normal", "strong"], ["normal", *["strong"] * 3])
    games = pickle.dumps([game(seats[n % 2], n, names[n % len(names)])[:2] for n in range(56)])

    def seconds(**settings):
        command = [sys.executable, "-c", TIMING_REVIEWS]
        return float(subprocess.check_output(command, input=games, env=os.environ | settings))

    return sorted(seconds() / seconds(PYTHONPATH=sources_at(RELEASE_2_0_0)) for _ in range(5))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games
    for player in careless, coached:
        print(f"{player.__name__} wins {share_won(player, range(games)):.0%} against normal")
    print("\n| player | accuracy | blunders | median ms for a review |\n|---|---|---|---|")
    for player in careless, "easy", "expert":
        reviews, times = zip(*reviews_of(player, range(games // 4)), strict=True)
        blunders = mean(move.grade == "blunder" for each in reviews for move in each.moves)
        name, accuracy = getattr(player, "__name__", player), mean(r.accuracy for r in reviews)
        print(f"| {name} | {accuracy:.0f} | {blunders:.1%} | {1000 * median(times):.0f} |")
    least, _, middle, _, most = cost_against_2_0_0()
    print(f"\nA review's CPU against 2.0.0: {middle:.2f} ({least:.2f} to {most:.2f})")
    # A game's rounds all end alike, so this takes more games to be as sure.
    fifths = calibration(forecasts(range(4 * games), "cachito"))
    pairs = ", ".join(f"{p:.1%}: {won:.1%}" for p, won, _ in fifths)
    print(f"\nThe chance given, and how often it came true: {pairs}")


if __name__ == "__main__":
    main()
