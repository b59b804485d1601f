"""The value of an outcome to a seat, which is its chance of winning the game afterward.

It is scaled to 0 if the seat loses an ordinary round, and to 1 if a rival does.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from cachito_rules import Bid, Call, LastBid, Round, Stakes, call_stakes, seats_in

from ..moves import SuggestedMove
from ..probability.winning import chance_after
from .beliefs import Hand

# A count further than this from the bid is taken to cost what this one does.
_WIDEST_MISS = 5
# A game that is all but decided must not divide by zero.
_LEAST_WORTH = 1e-12


class Choice(NamedTuple):
    move: SuggestedMove
    value: float
    chance: float
    hand: Hand | None = None
    """With a bid: what the player knows of its cup once it has made it."""


def value_of(stakes: Stakes, round_: Round, seat: int) -> float:
    return _value(stakes.gains(round_.rules), stakes.loser, _holdings_only(round_), seat)


def worth_of_a_round(round_: Round, seat: int) -> float:
    """How much of the game's chances lie between losing an ordinary round and not losing it."""
    return _scale(_holdings_only(round_), seat)[1]


def _holdings_only(round_: Round) -> Round:
    """Rounds that differ only in their bids then share the caches."""
    return _round_of(round_.rules, round_.dice_counts, round_.starter, lives=round_.lives)


_round_of = lru_cache(maxsize=256)(Round)


@lru_cache(maxsize=4096)
def _value(gains: tuple[int, ...], loser: int | None, round_: Round, seat: int) -> float:
    if_lost, worth = _scale(round_, seat)
    return (chance_after(round_, gains, seat, loser) - if_lost) / worth


@lru_cache(maxsize=1024)
def _scale(round_: Round, seat: int) -> tuple[float, float]:
    def if_lost_by(loser: int) -> float:
        shed = int(round_.rules.sheds_dice)
        gains = [shed - (each == loser) for each in range(len(round_.dice_counts))]
        return chance_after(round_, gains, seat, loser)

    if_won = fmean(if_lost_by(each) for each in seats_in(round_) if each != seat)
    if_lost = if_lost_by(seat)
    return if_lost, max(if_won - if_lost, _LEAST_WORTH)


class CallValue:
    """The value of a call to `seat`, by how far the count is above the bid. The rules price it.

    `value_of_calling` makes one.
    """

    def __init__(self, round_: Round, call: Call, caller: int, seat: int) -> None:
        def value(surplus: int) -> float:
            count = round_.standing.bid.quantity + surplus
            return value_of(call_stakes(round_, call, caller, count), round_, seat)

        widest = 1 if round_.rules.dudo_stakes == "one_die" else _WIDEST_MISS
        values = {surplus: value(surplus) for surplus in range(-widest, widest + 1)}
        self._base, self.least = values[min(values)], min(values.values())
        # Usually a single step, so only one chance has to be worked out.
        self._steps = [
            (surplus, values[surplus] - values[below])
            for below, surplus in pairwise(values)
            if values[surplus] != values[below]
        ]

    def expected(self, quantity: int, chance_of_at_least: Callable[[int], float]) -> float:
        value = self._base
        for surplus, rise in self._steps:
            value += rise * chance_of_at_least(quantity + surplus)
        return value


def value_of_calling(round_: Round, call: Call, caller: int, seat: int) -> CallValue:
    # The stakes depend on the miss alone, so one high bid stands for all of a bidder's,
    # in any game with these holdings.
    high = round_._replace(
        last_bid=_high_bid_by(round_.standing.seat),
        bids_made=min(round_.bids_made, 2),
        number=1,
        game_id=None,
        wild_was_bid=False,
        shown=(),
    )
    return _call_value(high, call, caller, seat)


_call_value = lru_cache(maxsize=512)(CallValue)


@cache
def _high_bid_by(seat: int) -> LastBid:
    return LastBid(seat, Bid(_WIDEST_MISS, 2))
