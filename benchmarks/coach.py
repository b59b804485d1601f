"""How good the coach's reviews are, and how long one takes: `make coach`."""

import argparse
from statistics import mean, median

from cachito_rules import RULESETS
from training.arena.coaching import calibration, careless, coached, forecasts, reviews_of, share_won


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
    print("\n| ruleset | chance given, and how often it came true |\n|---|---|")
    for ruleset in RULESETS:
        # A game's rounds all end alike, so this takes more games to be as sure.
        fifths = calibration(forecasts(range(4 * games), ruleset))
        print(f"| {ruleset} |", ", ".join(f"{p:.0%}: {won:.0%}" for p, won, _ in fifths), "|")


if __name__ == "__main__":
    main()
