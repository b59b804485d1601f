"""The value of a bid, given how the next seat may reply to it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cachito_rules import Bid, Tally, next_tallies

from ..probability.cups import grouping_of, normalised
from ..probability.dice import Distribution
from .beliefs import Beliefs, Hand
from .bidding import Bidding, Kind, bid_of
from .outcomes import CallValue, value_of_calling
from .rival_model import Replies, roughly_called

# At a table, a bid that is passed on leaves the risk with the others.
PASSED_ON = 1.05
# In a duel, raising once more is worth about this, plus this for each unit of its chance.
_RAISING_AGAIN = 0.1
_RAISING_AGAIN_PER_CHANCE = 0.92
# This bounds the work: rarer replies are not followed.
_RAREST_REPLY = 0.1


class _Reply(NamedTuple):
    """A raise that the rival may make."""

    quantity: int
    kind: Kind
    likelihood: float
    theirs: Distribution
    """What its cup then counts toward that raise."""


class _Outlook(NamedTuple):
    """What the rival does about one bid."""

    made: Bidding
    called: float
    if_called: float
    replies: list[_Reply] | None
    """None where a raise is not followed any further."""


class _Continuation(NamedTuple):
    tally: Tally
    if_calling: CallValue
    same_kind: int | None
    """The least raise of the rival's own kind of bid."""
    best_other: float | None
    """The chance of the likeliest raise of another kind."""


class Plan(NamedTuple):
    """A bid to weigh, with what the player knows of its cup once it has shown any dice."""

    bid: Bid
    tally: Tally
    hand: Hand
    show: tuple[int, ...]


class Lookahead:
    """For one turn, and one direction of play. Its bids all meet the same rival and stakes."""

    def __init__(self, beliefs: Beliefs, any_bid: Bid, reverse: bool) -> None:
        after = beliefs.round.after_bid(any_bid, reverse)
        self._beliefs, self._reverse, self.rival = beliefs, reverse, after.seat_to_move
        self.if_called = value_of_calling(after, "dudo", self.rival, beliefs.seat)
        self._if_calling: CallValue | None = None
        self._outlooks: dict[Plan, _Outlook] = {}
        self._chances: dict[tuple[int, Tally, Hand], float] = {}

    def chance(self, quantity: int, tally: Tally, hand: Hand) -> float:
        """That a bid is true, before the rival has replied."""
        if (chance := self._chances.get(bid := (quantity, tally, hand))) is None:
            chance = self._chances[bid] = self._beliefs.chances(tally, hand, self.rival)(quantity)
        return chance

    def risk(self, plan: Plan, chance: float) -> float:
        """A quick guess at the chance of being doubted and wrong, to choose what to follow."""
        beliefs, (bid, tally, _, show) = self._beliefs, plan
        if beliefs.is_duel:
            return 1 - chance
        needed = bid.quantity - sum(map(show.count, tally.faces))
        theirs = beliefs.distribution(self.rival, tally)
        return (1 - chance) * roughly_called(beliefs.bidding, needed, tally, self.rival, theirs)

    def values(self, plans: Iterable[Plan]) -> Iterator[float]:
        """Our own bid hardly matters to what follows a rival's raise, so these plans share that."""
        continuations: dict[tuple[int, Kind, Hand], _Continuation] = {}
        for plan in plans:
            if (outlook := self._outlooks.get(plan)) is None:
                outlook = self._outlooks[plan] = self._outlook(plan)
            made, called, if_called, replies = outlook
            if replies is None:
                yield called * if_called + (1 - called) * PASSED_ON
                continue
            followed = onward = 0.0
            for quantity, kind, likelihood, theirs in replies:
                if (way := continuations.get(key := (quantity, kind, plan.hand))) is None:
                    raised = made.after(bid_of(quantity, *kind))
                    way = continuations[key] = self._continuation(raised, plan.hand)
                followed += likelihood
                onward += likelihood * self._best_answer(quantity, way, plan.hand, theirs)
            yield called * if_called + ((1 - called) * onward / followed if followed else 0.0)

    def _outlook(self, plan: Plan) -> _Outlook:
        beliefs, (bid, tally, hand, show) = self._beliefs, plan
        made = beliefs.bidding.after(bid, self._reverse, show or None)
        raises, weights = made.least_raises(), beliefs.weights(self.rival)
        replies = Replies(made, raises)
        calling = replies.calling(weights)
        called = sum(calling) / sum(weights)
        theirs = grouping_of(beliefs.cups(self.rival), tally).distribution(calling)
        if_called = self.if_called.expected(
            bid.quantity, beliefs.chances(tally, hand, self.rival, theirs)
        )
        if not (beliefs.is_duel and raises):
            return _Outlook(made, called, if_called, None)
        masses = replies.raising(weights, calling)
        rarest = _RAREST_REPLY * sum(map(sum, masses.values()))
        likely = [
            _Reply(quantity, kind, likelihood, normalised(masses[kind]))
            for kind, quantity in raises.items()
            if (likelihood := sum(masses[kind])) > rarest
        ]
        return _Outlook(made, called, if_called, likely)

    def _continuation(self, bidding: Bidding, hand: Hand) -> _Continuation:
        """After the rival's raise."""
        beliefs, round_ = self._beliefs, bidding.round
        if self._if_calling is None:
            self._if_calling = value_of_calling(round_, "dudo", beliefs.seat, beliefs.seat)
        last, tallies, raises = round_.standing.bid, next_tallies(round_), bidding.least_raises()
        same = raises.pop((last.face, last.zhai), None)
        # The rival's raise says little more about another face.
        chances = [self.chance(quantity, tallies[kind], hand) for kind, quantity in raises.items()]
        return _Continuation(
            tallies[last.face, last.zhai], self._if_calling, same, max(chances, default=None)
        )

    def _best_answer(
        self, quantity: int, way: _Continuation, hand: Hand, theirs: Distribution
    ) -> float:
        """To the rival's raise, given what its cup then counts for that."""
        chance = self._beliefs.chances(way.tally, hand, self.rival, theirs)
        best = way.if_calling.expected(quantity, chance)
        for raised in (way.same_kind and chance(way.same_kind), way.best_other):
            if raised is not None:
                best = max(best, _RAISING_AGAIN + _RAISING_AGAIN_PER_CHANCE * raised)
        return best
