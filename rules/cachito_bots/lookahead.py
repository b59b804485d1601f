"""The worth of a bid, given how the next seat may reply to it."""

from collections.abc import Sequence
from functools import partial
from operator import mul

from cachito_rules import Bid, counted_faces

from .beliefs import Beliefs
from .dice import Faces
from .talk import Talk
from .worth import CallWorth

# At a table, a bid that is passed on leaves the risk with the others.
PASSED_ON = 1.05
# In a duel, raising once more is worth about this, plus this for each unit of its chance.
_RAISING_AGAIN = 0.1
_RAISING_AGAIN_PER_CHANCE = 0.92
# These bound the work: rarer replies are not followed, nor raises on a cup's weaker faces.
_RAREST_REPLY = 0.04
_FACES_FOLLOWED = 3


class Lookahead:
    """For one move. Its bids all meet the same stakes, so the rules are asked only once."""

    def __init__(self, beliefs: Beliefs, made: Talk) -> None:
        self._beliefs = beliefs
        rival = self._rival = made.round.seat_to_move
        self._cups, self._weights = beliefs.cups(rival), beliefs.weights(rival)
        self._if_calling: CallWorth | None = None

    def worth(self, made: Talk, if_called: CallWorth) -> float:
        quantities = made.least_raises()
        replies = self._beliefs.counting.replies(made, self._cups, quantities)
        calling = list(map(mul, self._weights, replies.dudo))
        called = sum(calling)
        chance = partial(self._chance, *self._given(counted_faces(made.round, "dudo"), calling))
        worth = called * if_called.expected(made.round.standing.bid.quantity, chance)
        if not self._beliefs.is_duel:
            return worth + (1 - called) * PASSED_ON

        followed = onward = 0.0
        for index, (face, quantity) in enumerate(quantities.items()):
            weights = list(map(mul, self._weights, replies.raise_(index)))
            if (likelihood := sum(weights)) > _RAREST_REPLY * (1 - called):
                followed += likelihood
                onward += likelihood * self._best_answer(made.after(Bid(quantity, face)), weights)
        return worth + ((1 - called) * onward / followed if followed else 0.0)

    def _best_answer(self, talk: Talk, weights: Sequence[float]) -> float:
        beliefs, round_ = self._beliefs, talk.round
        if self._if_calling is None:
            self._if_calling = CallWorth(round_, "dudo", beliefs.seat, beliefs.seat)
        last, counted = round_.standing.bid, beliefs.counting.next_bid(round_)
        chance = partial(self._chance, *self._given(counted[last.face], weights))
        best = self._if_calling.expected(last.quantity, chance)

        quantities = talk.least_raises()
        others = sorted(
            quantities.keys() - {last.face},
            key=lambda face: -beliefs.chance(quantities[face], counted[face]),
        )
        chances = [
            self._chance(*self._given(counted[face], weights), quantities[face])
            for face in others[: _FACES_FOLLOWED - 1]
        ]
        if last.face in quantities:
            chances.append(chance(quantities[last.face]))
        return max([best, *(_RAISING_AGAIN + _RAISING_AGAIN_PER_CHANCE * each for each in chances)])

    def _given(self, faces: Faces, weights: Sequence[float]) -> tuple[Faces, Sequence[float]]:
        return faces, self._cups.spread(faces, weights)

    def _chance(self, faces: Faces, rivals_spread: Sequence[float], quantity: int) -> float:
        beliefs = self._beliefs
        if beliefs.is_duel:
            return sum(rivals_spread[max(quantity - beliefs.held(faces), 0) :])
        return sum(
            share * beliefs.chance(quantity - hits, faces, self._rival)
            for hits, share in enumerate(rivals_spread)
        )
