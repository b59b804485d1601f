"""How a rival is taken to choose: by action weights that follow from its cup."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from cachito_rules import Bid, Tally, call_tally, next_tallies

from ..probability.cups import Cups, cups_of, grouping_of, unpacked
from ..probability.dice import Distribution, canonical, chance_with_backers, distribution_of, pooled
from .bidding import Bidding, Kind, hidden_dice, is_duel, shown_for


class Habits(NamedTuple):
    """Tuned in the arena, on seeds from a million up and against the honest rivals."""

    taste_for_safe_bids: float
    taste_for_own_faces: float
    taste_for_sure_calls: float
    eagerness_to_call: float
    patience: float
    """How far good raises put a rival off calling. In a duel a raise comes straight back."""
    trust: float
    """How often a rival takes another seat's bid for one sure die of that face."""


_IN_A_DUEL = Habits(9.0, 0.7, 10.0, 0.6, patience=0.2, trust=0.32)
_AT_A_TABLE = Habits(12.0, 0.5, 10.0, 0.6, patience=0.75, trust=0.6)

# The share of bids that are taken to say nothing of the cup.
_BLUFFED_OPENINGS, _BLUFFED_RAISES = 0.2, 0.05

# Weights of bids are whole numbers of this small unit, and twelve of the strongest fit in 32 bits.
_UNITS = 2**13
_STRONGEST = 2**28
_USUAL_RAISE_WEIGHT = 10

# A bid as a rival weighs it: the hidden dice that it needs, how they count, the other seats' hidden
# dice, and how many of those seats have bid its face.
_Claim = tuple[int, Tally, tuple[int, ...], int]


class Replies:
    """How the seat to move replies with each cup, if it weighs a dudo and these `raises`."""

    def __init__(self, bidding: Bidding, raises: Mapping[Kind, int]) -> None:
        round_, seat = bidding.round, bidding.round.seat_to_move
        cups, tallies = cups_of(hidden_dice(round_)[seat]), next_tallies(round_)
        self._cups, self._tallies = cups, tallies
        in_a_duel, claim, packed = is_duel(round_), _claims_before(bidding, seat), 0
        self._patience = (_IN_A_DUEL if in_a_duel else _AT_A_TABLE).patience
        self._bluffed = _BLUFFED_RAISES if round_.last_bid else _BLUFFED_OPENINGS
        self._action_weights: dict[Kind, list[int]] = {}
        for kind, quantity in raises.items():
            weights, by_cup = _bid_weights(cups, in_a_duel, claim(quantity, tallies[kind]))
            self._action_weights[kind] = weights
            packed += by_cup
        self._totals = unpacked(packed, cups)
        self._doubts: Sequence[float] = [0.0] * len(cups.each)
        if round_.last_bid and round_.passer is None:
            needed, tally, *rest = claim(round_.last_bid.bid.quantity, call_tally(round_, "dudo"))
            _, to_call = _action_weights(cups.dice, in_a_duel, needed, canonical(tally), *rest)
            self._doubts = grouping_of(cups, tally).for_each_cup(to_call)

    def likelihoods(self, bid: Bid) -> list[float]:
        """Of one of the raises, for each cup."""
        kind = bid.face, bid.zhai
        appeals = grouping_of(self._cups, self._tallies[kind]).for_each_cup(
            self._action_weights[kind]
        )
        # An unlikely bid is the more likely to have been a bluff.
        patience, as_a_bluff = self._patience, self._bluffed / len(self._action_weights)
        return [
            appeal / (total + doubt * total**patience) + as_a_bluff
            for appeal, total, doubt in zip(appeals, self._totals, self._doubts, strict=True)
        ]

    def calling(self, weights: Sequence[float]) -> Sequence[float]:
        """Each weight, times that cup's chance of a dudo."""
        if not self._action_weights:
            return weights
        haste, columns = 1 - self._patience, (weights, self._totals, self._doubts)
        return [
            w * doubt / (doubt + total**haste) for w, total, doubt in zip(*columns, strict=True)
        ]

    def raising(
        self, weights: Sequence[float], calling: Sequence[float]
    ) -> dict[Kind, list[float]]:
        """For each raise, the weight that makes it, by what the cup counts toward that raise."""
        columns = weights, calling, self._totals
        per_unit = [(weight - call) / total for weight, call, total in zip(*columns, strict=True)]
        return {
            kind: list(
                map(
                    mul,
                    grouping_of(self._cups, self._tallies[kind]).masses(per_unit),
                    action_weights,
                )
            )
            for kind, action_weights in self._action_weights.items()
        }


def roughly_called(
    bidding: Bidding, quantity: int, tally: Tally, rival: int, theirs: Distribution
) -> float:
    """The chance that the next bid is doubted at a table, were each cup as well placed to raise."""
    round_ = bidding.round
    needed, _, unseen, _ = _claims_before(bidding, rival)(quantity, tally)
    backers = ((bidding.bidders[tally.face] | 1 << round_.seat_to_move) & ~(1 << rival)).bit_count()
    action_weights = _action_weights(
        hidden_dice(round_)[rival], False, needed, canonical(tally), unseen, backers
    )[1]
    usual = (_USUAL_RAISE_WEIGHT * _UNITS) ** (1 - _AT_A_TABLE.patience)
    return sum(
        [
            share * appeal / (appeal + usual)
            for share, appeal in zip(theirs, action_weights, strict=True)
        ]
    )


def _claims_before(bidding: Bidding, seat: int) -> Callable[[int, Tally], _Claim]:
    round_, bidders, hidden = bidding.round, bidding.bidders, hidden_dice(bidding.round)
    as_one, not_own = (sum(hidden) - hidden[seat],), ~(1 << seat)

    def claim(quantity: int, tally: Tally) -> _Claim:
        needed = quantity - shown_for(round_, tally) if round_.shown else quantity
        unseen = (
            pooled(tally, (*hidden[:seat], *hidden[seat + 1 :])) if tally.special_cups else as_one
        )
        return needed, tally, unseen, (bidders[tally.face] & not_own).bit_count()

    return claim


@lru_cache(maxsize=4096)
def _bid_weights(cups: Cups, in_a_duel: bool, claim: _Claim) -> tuple[list[int], int]:
    needed, tally, unseen, backers = claim
    to_bid, _ = _action_weights(cups.dice, in_a_duel, needed, canonical(tally), unseen, backers)
    return to_bid, grouping_of(cups, tally).packed(to_bid)


@lru_cache(maxsize=4096)
def _action_weights(
    dice: int, in_a_duel: bool, needed: int, tally: Tally, unseen: tuple[int, ...], backers: int
) -> tuple[list[int], list[float]]:
    """To make the claim and to doubt it, for each count of the rival's own cup."""
    habits, own = _IN_A_DUEL if in_a_duel else _AT_A_TABLE, distribution_of(tally, dice)
    usual = sum(held * chance for held, chance in enumerate(own))
    to_bid, to_call = [], []
    for held in range(len(own)):
        lead = chance_with_backers(needed - held, tally, unseen, backers, habits.trust) - 0.5
        appeal = exp(
            habits.taste_for_safe_bids * lead + habits.taste_for_own_faces * (held - usual)
        )
        to_bid.append(min(int(appeal * _UNITS) + 1, _STRONGEST))
        doubt = exp(habits.eagerness_to_call - habits.taste_for_sure_calls * lead)
        to_call.append(doubt * _UNITS ** (1 - habits.patience))
    return to_bid, to_call
