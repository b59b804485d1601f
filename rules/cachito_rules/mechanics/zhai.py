"""Zhai: a kind of bid for which nothing is wild."""

from ..options.declarations import Rules
from ..values.bids import Bid, shared_bid
from ..values.violations import BidCode, Violation


def check_zhai(palifico: bool, rules: Rules) -> Violation | None:
    """Why no bid of this round can be zhai, if none can."""
    if not rules.has_zhai:
        return Violation("zhai_not_allowed", condition="not_played")
    return Violation("zhai_not_allowed", condition="palifico") if palifico else None


def always_zhai(palifico: bool, rules: Rules) -> tuple[int, ...]:
    """Where there is zhai, a bid of the wild face is always one, flagged or not."""
    return rules.wild_faces if rules.has_zhai and not palifico else ()


def as_made(bid: Bid, palifico: bool, rules: Rules) -> Bid:
    is_zhai = bid.face in always_zhai(palifico, rules)
    return shared_bid(bid.quantity, bid.face, True) if is_zhai else bid


def least_of_the_other_kind(previous: Bid, rules: Rules) -> tuple[int, BidCode] | None:
    """The least on any face when changing kind, or None where that is just a usual raise."""
    quantity = previous.quantity
    if previous.zhai:
        wild = {
            "double": 2 * quantity,
            "double_plus_one": 2 * quantity + 1,
            "plus_two": quantity + 2,
        }
        return wild[rules.from_zhai], "too_few_after_zhai"
    if rules.to_zhai == "ordinary":
        return None
    least = max(1, quantity - 1) if rules.to_zhai == "one_fewer" else (quantity + 1) // 2
    return least, "too_few_for_zhai"
