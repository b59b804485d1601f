"""The bids worth weighing. Limiting them is also what makes every round between computers end."""

from cachito_rules import Bid, Round

from .beliefs import Beliefs
from .dice import Faces, chance_of_at_least

# A bid this sure with no cup seen only wastes time, and large tables would crawl.
_CERTAINTY = 0.98

# Bidding can loop. So after a while each bid must climb a share of all that is possible, which
# leaves room for no more than the sum of these two, and one.
_FREE_BIDS = 30
_CLIMBING_BIDS = 45


def climbs(round_: Round, counted: dict[int, Faces], bid: Bid) -> bool:
    """Whether `bid` keeps the round moving toward its end."""
    if round_.last_bid is None or (round_.has_record and round_.bids_made < _FREE_BIDS):
        return True

    def height(each: Bid) -> tuple[float, int, int]:
        # Of two bids as hard to make, one on the wild face is the higher.
        return each.quantity / len(counted[each.face]), -len(counted[each.face]), each.face

    last = height(round_.last_bid.bid)
    if round_.has_record:
        return height(bid)[0] >= last[0] + sum(round_.dice_counts) / _CLIMBING_BIDS
    # With no record nothing shows a repeat, and a seeded choice would make it for ever.
    return height(bid) > last


def candidate_bids(beliefs: Beliefs) -> list[Bid]:
    """On each face, the least bid that says something new."""
    round_ = beliefs.talk.round
    total, counted = sum(round_.dice_counts), beliefs.counting.next_bid(round_)
    made = {(quantity, face) for _, quantity, face in beliefs.talk.said}
    bids = []
    for face, least in beliefs.talk.least_raises().items():
        for quantity in range(least, total + 1):
            is_idle = chance_of_at_least(quantity, total, len(counted[face])) >= _CERTAINTY
            if is_idle or (quantity, face) in made:
                continue
            if climbs(round_, counted, bid := Bid(quantity, face)):
                bids.append(bid)
                break
    return bids
