"""Rivals that lie, to measure against. `jumper` was kept out of all tuning."""

from collections.abc import Sequence
from random import Random

from cachito_bots.moves import SuggestedMove, bid_move, call_move
from cachito_rules import Bid, GameState

from .rivals import Player, View, best_odds, reader

_SAFE = 0.5
# Chosen to do as well as it can against `strong`.
_WORTH_A_BLUFF = 0.1
_DOUBTS_UNDER = 0.2
_DOUBTS_A_FOLLOWER_UNDER = 0.7
_HONEST_ROUNDS = 4


def bluffer(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
    """Bids a face that it lacks while there is any hope of it, and doubts whoever follows it."""
    view = View(state, cup, trust=0)
    last, seat = view.round.previous, view.round.seat_to_move
    is_followed = last and view.bidding.bidders[last.face] >> seat & 1 and not cup.count(last.face)
    if is_followed and view.standing < _DOUBTS_A_FOLLOWER_UNDER:
        return call_move(view.round, "dudo")
    bluffs = [
        bid
        for bid, chance in view.raises.items()
        if bid.face not in cup and (chance >= _WORTH_A_BLUFF or not last)
    ]
    if not bluffs or view.standing < _DOUBTS_UNDER:
        return reader(state, cup, random)
    return bid_move(view.round, max(bluffs, key=lambda bid: (view.raises[bid], random.random())))


def half_bluffer(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
    """At each turn, `bluffer` or `reader` by the toss of a coin."""
    return random.choice((bluffer, reader))(state, cup, random)


def turncoat(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
    """`reader` for the first rounds, and then `bluffer`."""
    return (reader if state.round <= _HONEST_ROUNDS else bluffer)(state, cup, random)


def jumper(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
    """Makes its first bid of a round on a face that it lacks, as high as looks safe.

    Then honest.
    """
    view = View(state, cup, trust=0)
    has_bid = any(bidders >> view.round.seat_to_move & 1 for bidders in view.bidding.bidders)
    bluffs = [
        bid
        for least in view.raises
        for quantity in range(least.quantity, view.round.total_dice + 1)
        if not cup.count(least.face)
        and view.chance_of(bid := Bid(quantity, least.face, least.zhai)) >= _SAFE
    ]
    if has_bid or not bluffs or view.standing < 1 - _SAFE:
        return best_odds(state, cup, random)
    return bid_move(view.round, max(bluffs, key=lambda bid: (bid.quantity, random.random())))


BLUFFERS: dict[str, Player] = {
    each.__name__: each for each in (bluffer, half_bluffer, turncoat, jumper)
}
