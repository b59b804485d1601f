"""What has been bid in a round, and so which bids come into question next."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cachito_rules import FACES, Bid, LastBid, Round, Tally, call_tally, legal_raises, seats_in

Kind = tuple[int, bool | None]
"""A bid's face, and whether it is zhai."""

bid_of = cache(Bid)


def is_duel(round_: Round) -> bool:
    return len(seats_in(round_)) == 2


def hidden_dice(round_: Round) -> Sequence[int]:
    if not round_.shown:
        return round_.dice_counts
    return [held - len(shown) for held, shown in zip(round_.dice_counts, round_.shown, strict=True)]


def shown_for(round_: Round, tally: Tally) -> int:
    return sum(shown.count(face) for shown in round_.shown for face in tally.faces)


class Talk(NamedTuple):
    """A round, with the bids in it that are remembered."""

    round: Round
    made: frozenset[tuple[int, int, bool | None]] = frozenset()
    bidders: tuple[int, ...] = (0,) * (len(FACES) + 1)
    """By face, a bit for each seat that has bid it."""

    def then(self, following: Round, last: LastBid) -> "Talk":
        bid, bidders = last.bid, list(self.bidders)
        bidders[bid.face] |= 1 << last.seat
        return Talk(following, self.made | {(bid.quantity, bid.face, bid.zhai)}, tuple(bidders))

    def after(self, bid: Bid, reverse: bool = False, show: Sequence[int] | None = None) -> "Talk":
        following = self.round.after_bid(bid, reverse, show)
        return self.then(following, following.standing)

    def backers(self, face: int, but: int) -> int:
        """How many other seats have bid that face."""
        return (self.bidders[face] & ~(1 << but)).bit_count()

    def least_raises(self) -> dict[Kind, int]:
        """By kind, the least legal quantity that has not been bid already."""
        least, made = {}, self.made
        for zhai in (None, True) if self.round.rules.has_zhai else (None,):
            for offer in legal_raises(self.round, zhai=bool(zhai)):
                quantity, face = offer.minimum_quantity, offer.face
                while (quantity, face, zhai) in made:
                    quantity += 1
                if quantity <= offer.maximum_quantity:
                    least[face, zhai] = quantity
        return least


def talks_in(steps: Sequence[Round]) -> list[Talk]:
    """The talk at each step of a round."""
    first = steps[0]
    talks = [Talk(first).then(first, first.last_bid) if first.last_bid else Talk(first)]
    for step in steps[1:]:
        is_paso = step.passer is not None
        talks.append(
            talks[-1]._replace(round=step) if is_paso else talks[-1].then(step, step.standing)
        )
    return talks


class Tallies:
    """How the next bid of each kind would be counted, asked of the rules once for a move."""

    def __init__(self) -> None:
        self._known: dict[tuple[bool, bool], dict[Kind, Tally]] = {}

    def next_bid(self, round_: Round) -> dict[Kind, Tally]:
        key = round_.rules.siciliana and round_.last_bid is None, round_.wild_was_bid
        if key not in self._known:
            self._known[key] = {
                (face, zhai): call_tally(round_.after_bid(bid_of(1, face, zhai)), "dudo")
                for zhai in ((None, True) if round_.rules.has_zhai else (None,))
                for face in FACES
            }
        return self._known[key]
