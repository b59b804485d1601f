"""The bids worth weighing. Limiting them is also what makes every round between computers end."""

from collections import Counter
from collections.abc import Mapping

from cachito_rules import Bid, Round, Tally, Turn

from ..probability.dice import canonical, chance_in, pooled, tail_of
from .beliefs import Hand
from .bidding import Bidding, Kind, bid_of

# A bid this sure with no cup seen only wastes time, and large tables would crawl.
_CERTAINTY = 0.98

# Bidding can loop. So after a while each bid must climb a share of all that is possible, which
# leaves room for no more than the sum of these two, and one.
_FREE_BIDS = 30
_CLIMBING_BIDS = 45


def climbs(round_: Round, tallies: Mapping[Kind, Tally], bid: Bid, greatest: int) -> bool:
    """Whether `bid` keeps the round moving toward its end."""
    if round_.last_bid is None or (round_.has_record and round_.bids_made < _FREE_BIDS):
        return True

    def height(each: Bid) -> tuple[float, int, int]:
        # Of two bids as hard to make, one with no wilds is the higher.
        sides = len(tallies[each.face, each.zhai].faces)
        return each.quantity / sides, -sides, each.face

    last = height(round_.last_bid.bid)
    if round_.has_record:
        return height(bid)[0] >= last[0] + greatest / _CLIMBING_BIDS
    # With no record nothing shows a repeat, and a seeded choice would make it for ever.
    return height(bid) > last


def candidate_bids(bidding: Bidding, turn: Turn, tallies: Mapping[Kind, Tally]) -> list[Bid]:
    """Of each kind, the least bid that says something new."""
    round_, bids = bidding.round, []
    every_offer = (*turn.raises, *(turn.zhai_raises or ()))
    greatest = max((offer.maximum_quantity for offer in every_offer), default=0)
    for zhai, offers in ((None, turn.raises), (True, turn.zhai_raises or ())):
        for offer in offers:
            tally = tallies[offer.face, zhai]
            unseen = tail_of(canonical(tally), pooled(tally, round_.dice_counts))
            for quantity in range(offer.minimum_quantity, offer.maximum_quantity + 1):
                if (
                    chance_in(unseen, quantity) >= _CERTAINTY
                    or (quantity, offer.face, zhai) in bidding.made
                ):
                    continue
                if climbs(round_, tallies, bid := bid_of(quantity, offer.face, zhai), greatest):
                    bids.append(bid)
                    break
    return bids


def dice_to_show(round_: Round, hand: Hand, tally: Tally) -> tuple[int, ...]:
    """Those that count, so as to roll the rest again. With none, any one will do if it may."""
    hidden = sorted((Counter(hand.seen) - Counter(round_.shown_by(round_.seat_to_move))).elements())
    counting = [die for die in hidden if die in tally.faces]
    if len(counting) == len(hidden):
        return ()
    return tuple(counting or hidden[-1:] * (round_.rules.show_dice == "any_dice"))
