"""What has been bid in a round, and so which bids come into question next."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from cachito_rules import (
    FACES,
    Bid,
    LastBid,
    Round,
    Rules,
    Tally,
    call_tally,
    legal_raises,
    seats_in,
)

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


def next_tallies(round_: Round) -> dict[Kind, Tally]:
    """How the next bid of each kind would be counted."""
    opens_to_three = round_.last_bid is None and round_.rules.siciliana and not is_duel(round_)
    return _tallies(round_.rules, round_.palifico, round_.wild_was_bid, opens_to_three)


@lru_cache(maxsize=64)
def _tallies(rules: Rules, palifico: bool, wild_was_bid: bool, opens: bool) -> dict[Kind, Tally]:
    like = Round(rules, (1, 1, 1), 0, palifico, bids_made=int(not opens), wild_was_bid=wild_was_bid)
    return {
        (face, zhai): call_tally(like.after_bid(bid_of(1, face, zhai)), "dudo")
        for zhai in ((None, True) if rules.has_zhai else (None,))
        for face in FACES
    }
