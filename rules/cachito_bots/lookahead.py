"""The worth of a bid, given how the next seat may reply to it."""

from collections.abc import Sequence
from functools import partial

from cachito_rules import Tally

from .beliefs import Beliefs, Hand
from .cups import as_spread, grouping_of
from .dice import Spread
from .rival_model import doubts, roughly_called
from .talk import Talk, bid_of
from .worth import CallWorth

# At a table, a bid that is passed on leaves the risk with the others.
PASSED_ON = 1.05
# In a duel, raising once more is worth about this, plus this for each unit of its chance.
_RAISING_AGAIN = 0.1
_RAISING_AGAIN_PER_CHANCE = 0.92
# This bounds the work: rarer replies are not followed.
_RAREST_REPLY = 0.08


class Lookahead:
    """For one move. Its bids all meet the same stakes, so the rules are asked only once."""

    def __init__(self, beliefs: Beliefs, rival: int, if_called: CallWorth) -> None:
        self._beliefs, self._rival, self._if_called = beliefs, rival, if_called
        self._cups, self._weights = beliefs.cups(rival), beliefs.weights(rival)
        self._if_calling: CallWorth | None = None
        self._hopes: dict[tuple[int, Tally, Hand], float] = {}

    def risk(self, made: Talk, tally: Tally, chance: float) -> float:
        """A quick guess at the chance of being doubted and wrong, by which to choose what to
        follow.
        """
        is_duel, theirs = self._beliefs.is_duel, self._beliefs.spread(self._rival, tally)
        if is_duel:
            return 1 - chance
        return (1 - chance) * roughly_called(
            theirs, doubts(made, self._cups, tally, is_duel), is_duel
        )

    def worth(self, made: Talk, tally: Tally, hand: Hand) -> float:
        raises = made.least_raises()
        replies = self._beliefs.replies(made, raises)
        calling = replies.calling(self._weights)
        called = sum(calling) / sum(self._weights)
        chance = partial(self._chance, tally, hand, self._spread(tally, calling))
        worth = called * self._if_called.expected(made.round.standing.bid.quantity, chance)
        if not (self._beliefs.is_duel and raises):
            return worth + (1 - called) * PASSED_ON

        raising = replies.raising(self._weights, calling)
        masses = {kind: raising.masses(kind) for kind in raises}
        rarest = _RAREST_REPLY * sum(map(sum, masses.values()))
        followed = onward = 0.0
        for kind, quantity in raises.items():
            if (likelihood := sum(masses[kind])) > rarest:
                talk = made.after(bid_of(quantity, *kind))
                answer = self._best_answer(
                    talk, hand, as_spread(masses[kind]), raising.weights(kind)
                )
                followed += likelihood
                onward += likelihood * answer
        return worth + ((1 - called) * onward / followed if followed else 0.0)

    def _best_answer(
        self, talk: Talk, hand: Hand, theirs: Spread, weights: Sequence[float]
    ) -> float:
        """To the rival's raise.

        `theirs` is what its cup counts for that, and `weights` its cups.
        """
        beliefs, round_ = self._beliefs, talk.round
        if self._if_calling is None:
            self._if_calling = CallWorth(round_, "dudo", beliefs.seat, beliefs.seat)
        last, tallies = round_.standing.bid, beliefs.tallies.next_bid(round_)
        chance = partial(self._chance, tallies[last.face, last.zhai], hand, theirs)
        calling = self._if_calling.expected(last.quantity, chance)

        raises = talk.least_raises()
        same = raises.pop((last.face, last.zhai), None)
        others = [(quantity, tallies[kind], hand) for kind, quantity in raises.items()]
        chances = [chance(same)] if same else []
        if others:
            quantity, tally, _ = max(others, key=self._hope)
            chances.append(self._chance(tally, hand, self._spread(tally, weights), quantity))
        if not chances:
            return calling
        return max(calling, _RAISING_AGAIN + _RAISING_AGAIN_PER_CHANCE * max(chances))

    def _hope(self, bid: tuple[int, Tally, Hand]) -> float:
        """A raise's chance before the rival has replied."""
        if bid not in self._hopes:
            quantity, tally, hand = bid
            theirs = self._beliefs.spread(self._rival, tally)
            self._hopes[bid] = self._chance(tally, hand, theirs, quantity)
        return self._hopes[bid]

    def _spread(self, tally: Tally, weights: Sequence[float]) -> Spread:
        return grouping_of(self._cups, tally).spread(weights)

    def _chance(self, tally: Tally, hand: Hand, theirs: Spread, quantity: int) -> float:
        return self._beliefs.chance(quantity, tally, hand, self._rival, theirs)
