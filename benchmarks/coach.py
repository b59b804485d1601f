"""How good the coach's reviews are, and how long one takes: `make coach`."""

import argparse
from collections import defaultdict
from random import Random
from statistics import mean, median
from time import process_time

from cachito_bots import SuggestedMove, review
from cachito_bots.arena.matches import play_out, player_named
from cachito_bots.coach.judging import judge
from cachito_bots.coach.winning import chance_of_winning
from cachito_rules import RULESETS, Bid, current_round, current_turn, round_so_far, start_game


def careless(state, cup, random):
    """It doubts at random, and otherwise makes any least raise."""
    turn = current_turn(state)
    offers = [(o, None) for o in turn.raises] + [(o, True) for o in turn.zhai_raises or ()]
    if state.last_bid and (not offers or random.random() < 0.3):
        return SuggestedMove("dudo", turn.seat)
    offer, zhai = random.choice(offers)
    return SuggestedMove("bid", turn.seat, Bid(offer.minimum_quantity, offer.face, zhai))


def coached(state, cup, random):
    """The same, but it takes each better move."""
    move = careless(state, cup, random)
    return judge(round_so_far(state), move.with_cups(()), tuple(sorted(cup)), {}).better or move


def game(players, seed, ruleset="cachito"):
    """Its opening, its moves with their cups, and its last state."""
    opening = start_game(len(players), ruleset, starter=seed % len(players))
    chosen, earlier, moves = [], [], []

    def noting(player):
        choose = player if callable(player) else player_named(player, earlier)
        return lambda *seen: chosen.append(choose(*seen)) or chosen[-1]

    for result in play_out(opening, list(map(noting, players)), seed):
        earlier += result.resolutions
        moves.append(chosen[-1].with_cups(earlier[-1].cups if result.resolutions else ()))
    return opening, moves, result.state


def share_won(player, seeds):
    return mean(game([player, "normal"], seed)[2].winner == 0 for seed in seeds)


def reviews_of(player, seeds):
    """Under each ruleset in turn, at two seats and at four. Each comes with its CPU seconds."""
    for seed in seeds:
        rivals, ruleset = ["strong"] * (1, 3)[seed % 2], list(RULESETS)[seed % len(RULESETS)]
        opening, moves, _ = game([player, *rivals], seed, ruleset)
        started = process_time()
        yield review(opening, moves, 0), process_time() - started


def forecasts(seeds, ruleset, level="normal"):
    """Each seat's chance at each round's start, with its share of first place in the end."""
    for seed in seeds:
        seats = Random(seed).choice((2, 2, 3, 4, 6))
        opening = start_game(seats, ruleset, starter=seed % seats)
        results = play_out(opening, [player_named(level)] * seats, seed)
        *rounds, last = (current_round(each.state) for each in results if each.resolutions)
        for seat in range(seats):
            won = chance_of_winning(last, seat)
            in_play = (each for each in rounds if each.dice_counts[seat])
            yield from ((chance_of_winning(each, seat), won) for each in in_play)


def calibration(outcomes):
    """For each fifth of the scale: the mean chance given, how often it came true, and how many."""
    fifths = defaultdict(list)
    for chance, came_true in outcomes:
        fifths[min(int(5 * chance), 4)].append((chance, came_true))
    return [(*map(mean, zip(*each, strict=True)), len(each)) for _, each in sorted(fifths.items())]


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
