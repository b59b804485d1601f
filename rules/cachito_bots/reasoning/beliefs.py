"""What one seat makes of the other cups, given how their holders have bid."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import exp
from operator import mul
from typing import NamedTuple

from cachito_rules import Bid, Round, Tally, call_tally, dice_in_sight, next_tallies

from ..probability.cups import Cups, cups_of, grouping_of
from ..probability.dice import (
    Distribution,
    Tail,
    canonical,
    chance_in,
    chance_of_sum,
    combined,
    distribution_of,
    pooled,
    tail_of,
)
from .bidding import Bidding, Kind, bidding_at_each, hidden_dice, is_duel, shown_for
from .rival_model import Replies

# These bound the work of a move.
_MOST_SEATS_READ = 5
_BIDS_REMEMBERED = 30

# The share of doubles that are taken to say nothing of the cup.
_BLUFFED_DOUBLES = 0.1


class Hand(NamedTuple):
    """What a player knows of its own cup: all of it, unless it is blind or about to roll again."""

    seen: tuple[int, ...]
    unseen: int = 0


# All but one rival's hidden dice: the count in sight, that of the cups that were read, that of the
# others, and for each number needed, its chance by what that rival adds.
_Rest = tuple[int, Distribution, Tail, dict[int, list[float]]]


class Beliefs:
    def __init__(
        self,
        steps: Sequence[Round],
        hand: Hand,
        bids_read: int,
        honesties: Mapping[int, float] | None = None,
        seat: int | None = None,
    ) -> None:
        """`steps` is the round before each of its bids and pasos, and then as it is now.

        They are those of `seat`, or else of the seat to move.
        """
        now = self.round = steps[-1]
        self.seat = now.seat_to_move if seat is None else seat
        self.hand, self.is_duel = hand, is_duel(now)
        self._hidden, self._honesty = hidden_dice(now), honesties or {}
        self._weights: dict[int, list[float]] = {}
        self._distributions: dict[tuple[int, Tally], Distribution] = {}
        self._rests: dict[tuple[Tally, int, Hand], _Rest] = {}
        self._sights = {hand: dice_in_sight(now, self.seat, hand.seen)}

        biddings = bidding_at_each(steps[-_BIDS_REMEMBERED - 1 :])
        self.bidding = biddings[-1]
        if now.last_bid and not now.has_record and bids_read:
            self._read_lone_bid(now)
        for doubler in now.doubles if bids_read else ():
            if doubler != self.seat:
                self._read_double(doubler)
        for at in range(len(biddings) - 1, 0, -1):
            before, after = biddings[at - 1], biddings[at].round
            seat = after.standing.seat
            # Dice that have been rolled again since owe nothing to that bid.
            is_stale = now.shown and before.round.shown_by(seat) != now.shown_by(seat)
            is_bid = after.bids_made > before.round.bids_made
            if bids_read and is_bid and seat != self.seat and not is_stale:
                bids_read -= 1
                if seat in self._weights or len(self._weights) < _MOST_SEATS_READ:
                    self._read(before, after.standing.bid, before.least_raises())

    def cups(self, seat: int) -> Cups:
        return cups_of(self._hidden[seat])

    def weights(self, seat: int) -> list[float]:
        """In proportion to the chance of each of the seat's `cups`."""
        return self._weights.get(seat) or self.cups(seat).prior

    def distribution(self, seat: int, tally: Tally) -> Distribution:
        if (distribution := self._distributions.get((seat, tally))) is None:
            if seat in self._weights:
                distribution = grouping_of(self.cups(seat), tally).distribution(self._weights[seat])
            else:
                distribution = distribution_of(canonical(tally), self._hidden[seat])
            self._distributions[seat, tally] = distribution
        return distribution

    def chances(
        self, tally: Tally, hand: Hand, rival: int, theirs: Distribution | None = None
    ) -> Callable[[int], float]:
        """That the count reaches a quantity. `theirs` is for a `rival` that has said more since."""
        if (rest := self._rests.get((tally, rival, hand))) is None:
            rest = self._rests[tally, rival, hand] = self._rest(tally, rival, hand)
        return partial(_chance, rest, theirs or self.distribution(rival, tally))

    def plain_chance(self, quantity: int, tally: Tally, hand: Hand) -> float:
        """The same, with no conclusion drawn from any bid."""
        unseen = list(self._hidden)
        unseen[self.seat] = hand.unseen
        tail = tail_of(canonical(tally), pooled(tally, unseen))
        return chance_in(tail, quantity - self._in_sight(tally, hand))

    def _in_sight(self, tally: Tally, hand: Hand) -> int:
        if hand not in self._sights:
            self._sights[hand] = dice_in_sight(self.round, self.seat, hand.seen)
        return sum([cup.toward(tally) for cup in self._sights[hand] if cup.seen])

    def _rest(self, tally: Tally, rival: int, hand: Hand) -> _Rest:
        unread = list(self._hidden)
        unread[self.seat], unread[rival] = hand.unseen, 0
        read: Distribution = ()
        for seat in self._weights:
            if seat != rival:
                own, unread[seat] = self.distribution(seat, tally), 0
                read = combined(read, own) if read else own
        tail = tail_of(canonical(tally), pooled(tally, unread))
        return self._in_sight(tally, hand), read, tail, {}

    def _read(self, bidding: Bidding, bid: Bid, raises: dict[Kind, int]) -> None:
        seat = bidding.round.seat_to_move
        if (honesty := self._honesty.get(seat, 0)) < 0:
            # It bids what it lacks, and says nothing new by repeating a face.
            if bidding.bidders[bid.face] >> seat & 1:
                return
            likelihoods = [exp(honesty * cup.count(bid.face)) for cup in self.cups(seat).each]
        else:
            raises[bid.face, bid.zhai] = bid.quantity
            likelihoods = Replies(bidding, raises).likelihoods(bid)
        self._weights[seat] = list(map(mul, self.weights(seat), likelihoods))

    def _read_double(self, seat: int) -> None:
        """A seat doubles the more readily, the surer its own cup makes it."""
        last, tally = self.round.standing, call_tally(self.round, "dudo")
        others = [dice for each, dice in enumerate(self._hidden) if each != seat]
        tail = tail_of(canonical(tally), pooled(tally, others))
        needed, weights = last.bid.quantity - shown_for(self.round, tally), []
        for weight, cup in zip(self.weights(seat), self.cups(seat).each, strict=True):
            true = chance_in(tail, needed - tally.of(cup))
            weights.append(
                weight * (_BLUFFED_DOUBLES + (true if seat == last.seat else 1 - true) ** 2)
            )
        self._weights[seat] = weights

    def _read_lone_bid(self, now: Round) -> None:
        """With no record, take the bid to have been chosen among others as hard to make."""
        last = now.standing
        opening = now.before_any_bid()._replace(starter=last.seat)
        tallies = next_tallies(opening)
        per_side = last.bid.quantity / len(tallies[last.bid.face, last.bid.zhai].faces)
        others = {kind: max(1, round(per_side * len(each.faces))) for kind, each in tallies.items()}
        self._read(Bidding(opening), last.bid, others)


def _chance(rest: _Rest, theirs: Distribution, quantity: int) -> float:
    in_sight, read, unread, known = rest
    needed = quantity - in_sight
    if not read:
        return chance_of_sum(theirs, unread, needed)
    if needed not in known:
        known[needed] = [chance_of_sum(read, unread, needed - n) for n in range(len(theirs))]
    chance: float = sum(map(mul, theirs, known[needed]))
    return chance
