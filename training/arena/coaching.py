"""Games by which to measure the coach."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from statistics import mean
from time import process_time

from cachito_bots import Review, SuggestedMove, review
from cachito_bots.coach.judging import judge
from cachito_bots.probability.winning import chance_of_winning
from cachito_rules import (
    RULESETS,
    Bid,
    GameState,
    Move,
    Resolution,
    current_round,
    current_turn,
    round_so_far,
    start_game,
)

from .matches import play_out, player_named
from .rivals import Player


def careless(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
    """It doubts at random, and otherwise makes any least raise."""
    turn = current_turn(state)
    assert turn is not None
    kinds = (None, turn.raises), (True, turn.zhai_raises or ())
    offers = [(offer, zhai) for zhai, raises in kinds for offer in raises]
    if state.last_bid and (not offers or random.random() < 0.3):
        return SuggestedMove("dudo", turn.seat)
    offer, zhai = random.choice(offers)
    return SuggestedMove("bid", turn.seat, Bid(offer.minimum_quantity, offer.face, zhai))


def coached(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
    """The same, but it takes each better move."""
    move = careless(state, cup, random)
    return judge(round_so_far(state), move.with_cups(()), tuple(sorted(cup)), {}).better or move


def game(
    players: Sequence[Player | str], seed: int, ruleset: str = "cachito"
) -> tuple[GameState, list[Move], GameState]:
    """Its opening, its moves with their cups, and its last state."""
    opening = start_game(len(players), ruleset, starter=seed % len(players))
    chosen: list[SuggestedMove] = []
    earlier: list[Resolution] = []
    moves = []

    def noting(player: Player | str) -> Player:
        choose = player_named(player, earlier) if isinstance(player, str) else player

        def move(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
            chosen.append(choose(state, cup, random))
            return chosen[-1]

        return move

    for result in play_out(opening, list(map(noting, players)), seed):
        earlier += result.resolutions
        moves.append(chosen[-1].with_cups((earlier[-1].cups or ()) if result.resolutions else ()))
    return opening, moves, result.state


def share_won(player: Player, seeds: range) -> float:
    return mean(game([player, "normal"], seed)[2].winner == 0 for seed in seeds)


def reviews_of(player: Player | str, seeds: range) -> Iterator[tuple[Review, float]]:
    """Under each ruleset in turn, at two seats and at four. Each comes with its CPU seconds."""
    for seed in seeds:
        rivals, ruleset = ["strong"] * (1, 3)[seed % 2], list(RULESETS)[seed % len(RULESETS)]
        opening, moves, _ = game([player, *rivals], seed, ruleset)
        started = process_time()
        yield review(opening, moves, 0), process_time() - started


def forecasts(seeds: range, ruleset: str, level: str = "normal") -> Iterator[tuple[float, float]]:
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


def calibration(outcomes: Iterable[tuple[float, float]]) -> list[tuple[float, ...]]:
    """For each fifth of the scale: the mean chance given, how often it came true, and how many."""
    fifths = defaultdict(list)
    for chance, came_true in outcomes:
        fifths[min(int(5 * chance), 4)].append((chance, came_true))
    return [(*map(mean, zip(*each, strict=True)), len(each)) for _, each in sorted(fifths.items())]
