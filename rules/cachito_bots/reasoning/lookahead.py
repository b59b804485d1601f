"""The value of a bid, given how the next seat may reply to it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cachito_rules import Tally, next_tallies

from ..probability.cups import grouping_of, normalised
from ..probability.dice import Distribution
from .beliefs import Beliefs, Hand
from .bidding import Bidding, Kind, bid_of
from .outcomes import CallValue, value_of_calling
from .rival_model import roughly_called

# At a table, a bid that is passed on leaves the risk with the others.
PASSED_ON = 1.05
# In a duel, raising once more is worth about this, plus this for each unit of its chance.
_RAISING_AGAIN = 0.1
_RAISING_AGAIN_PER_CHANCE = 0.92
# This bounds the work: rarer replies are not followed.
_RAREST_REPLY = 0.1


class _Continuation(NamedTuple):
    tally: Tally
    if_calling: CallValue
    same_kind: int | None
    """The least raise of the rival's own kind of bid."""
    best_other: float | None
    """The chance of the likeliest raise of another kind."""


class Lookahead:
    """For one move. Its bids all meet the same stakes, so the rules are asked only once."""

    def __init__(self, beliefs: Beliefs, rival: int, if_called: CallValue) -> None:
        self._beliefs, self._rival, self._if_called = beliefs, rival, if_called
        self._cups, self._weights = beliefs.cups(rival), beliefs.weights(rival)
        self._if_calling: CallValue | None = None
        self._continuations: dict[tuple[int, Kind, Hand], _Continuation] = {}
        self._chances: dict[tuple[int, Tally, Hand], float] = {}

    def risk(self, quantity: int, tally: Tally, chance: float, shown: int) -> float:
        """A quick guess at the chance of being doubted and wrong, by which to choose what to
        follow.
        """
        beliefs = self._beliefs
        if beliefs.is_duel:
            return 1 - chance
        theirs = beliefs.distribution(self._rival, tally)
        return (1 - chance) * roughly_called(
            beliefs.bidding, quantity - shown, tally, self._rival, theirs
        )

    def value(self, made: Bidding, tally: Tally, hand: Hand) -> float:
        raises = made.least_raises()
        replies = self._beliefs.replies(made, raises)
        calling = replies.calling(self._weights)
        called = sum(calling) / sum(self._weights)
        chance = partial(self._chance, tally, hand, self._distribution(tally, calling))
        value = called * self._if_called.expected(made.round.standing.bid.quantity, chance)
        if not (self._beliefs.is_duel and raises):
            return value + (1 - called) * PASSED_ON

        masses = replies.raising(self._weights, calling)
        rarest = _RAREST_REPLY * sum(map(sum, masses.values()))
        followed = onward = 0.0
        for kind, quantity in raises.items():
            if (likelihood := sum(masses[kind])) > rarest:
                reply, theirs = (quantity, kind, hand), normalised(masses[kind])
                if reply not in self._continuations:
                    self._continuations[reply] = self._continuation(
                        made.after(bid_of(quantity, *kind)), hand
                    )
                followed += likelihood
                onward += likelihood * self._best_answer(reply, theirs)
        return value + ((1 - called) * onward / followed if followed else 0.0)

    def _continuation(self, bidding: Bidding, hand: Hand) -> _Continuation:
        """After the rival's raise. Our own bid before it hardly matters, so this is kept."""
        beliefs, round_ = self._beliefs, bidding.round
        if self._if_calling is None:
            self._if_calling = value_of_calling(round_, "dudo", beliefs.seat, beliefs.seat)
        last, tallies, raises = round_.standing.bid, next_tallies(round_), bidding.least_raises()
        same = raises.pop((last.face, last.zhai), None)
        chances = [
            self._chance_before_reply((quantity, tallies[kind], hand))
            for kind, quantity in raises.items()
        ]
        return _Continuation(
            tallies[last.face, last.zhai], self._if_calling, same, max(chances, default=None)
        )

    def _best_answer(self, reply: tuple[int, Kind, Hand], theirs: Distribution) -> float:
        """To the rival's raise, given what its cup then counts for that."""
        (quantity, _, hand), way = reply, self._continuations[reply]
        chance = partial(self._chance, way.tally, hand, theirs)
        best = way.if_calling.expected(quantity, chance)
        for raised in (way.same_kind and chance(way.same_kind), way.best_other):
            if raised is not None:
                best = max(best, _RAISING_AGAIN + _RAISING_AGAIN_PER_CHANCE * raised)
        return best

    def _chance_before_reply(self, bid: tuple[int, Tally, Hand]) -> float:
        """A raise's chance before the rival has replied. On another face, that says little more."""
        if bid not in self._chances:
            quantity, tally, hand = bid
            theirs = self._beliefs.distribution(self._rival, tally)
            self._chances[bid] = self._chance(tally, hand, theirs, quantity)
        return self._chances[bid]

    def _distribution(self, tally: Tally, weights: Sequence[float]) -> Distribution:
        return grouping_of(self._cups, tally).distribution(weights)

    def _chance(self, tally: Tally, hand: Hand, theirs: Distribution, quantity: int) -> float:
        return self._beliefs.chance(quantity, tally, hand, self._rival, theirs)
