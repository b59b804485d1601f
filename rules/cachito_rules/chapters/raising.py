"""Which bids may follow which. Every answer about a bid comes from `least_quantity`."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from ..options.declarations import Rules
from ..values.bids import Bid
from ..values.limits import ACES, FACES, MAX_BIDS
from ..values.refusals import BidCode, Violation
from .aces import doubled, halved


class Situation(Protocol):
    """The part of a round that decides a raise.

    A `Round` is one. So is a `BidContext`, as a batch cannot afford a round for each of its bids.
    """

    @property
    def previous(self) -> Bid | None: ...
    @property
    def total_dice(self) -> int: ...
    @property
    def palifico(self) -> bool: ...
    @property
    def bidder_dice(self) -> int | None: ...
    @property
    def bidder_played_with_one_die(self) -> bool: ...
    @property
    def bids_made(self) -> int | None: ...
    @property
    def has_record(self) -> bool: ...


@dataclass(frozen=True, slots=True)
class Raise:
    """A face that can be bid, and its legal quantities."""

    face: int
    minimum_quantity: int
    maximum_quantity: int


_shared_raise = lru_cache(maxsize=4096)(Raise)


def least_quantity(face: int, context: Situation, rules: Rules) -> tuple[int | None, BidCode]:
    """The least quantity of `face`, and the code for bidding fewer.

    For a face that is closed, it gives None and the code that says why.
    """
    previous = context.previous
    if previous is None:
        if face == ACES and not may_open_with_aces(context, rules):
            return None, "aces_cannot_open"
        return 1, "quantity_too_low"

    if face == previous.face:
        return previous.quantity + 1, "quantity_too_low"

    if context.palifico:
        if not may_change_face(context, rules):
            return None, "face_locked"
    elif face == ACES:
        if rules.to_aces == "never":
            return None, "aces_not_allowed"
        if half := halved(previous.quantity, rules):
            return half, "too_few_aces"
    elif (
        previous.face == ACES and context.bids_made == 1 and rules.after_opening_aces != "as_usual"
    ):
        if rules.after_opening_aces == "any_bid":
            return 1, "quantity_too_low"
    elif previous.face == ACES and (double := doubled(previous.quantity, rules)):
        return double, "too_few_after_aces"

    # From here on, aces are just the lowest face.
    if face < previous.face:
        if rules.lower_face == "never":
            return None, "lower_face_not_allowed"
        return previous.quantity + 1, "quantity_too_low"
    if rules.higher_face == "one_fewer_per_step":
        return max(1, previous.quantity - (face - previous.face)), "quantity_too_low"
    if rules.higher_face == "same_quantity":
        return previous.quantity, "quantity_too_low"
    return 1, "quantity_too_low"


def may_open_with_aces(context: Situation, rules: Rules) -> bool:
    match rules.open_with_aces:
        case "palifico_only":
            return context.palifico
        case "one_die":
            return context.palifico or context.bidder_dice == 1
        case "always":
            return True
        case "never":
            return False


def may_change_face(context: Situation, rules: Rules) -> bool:
    if not context.palifico:
        return True
    match rules.palifico_face_change:
        case "nobody":
            return False
        case "one_die":
            return context.bidder_dice == 1
        case "former_palifico":
            return context.bidder_played_with_one_die
        case "anybody":
            return True


def must_call(context: Situation, rules: Rules) -> bool:
    """Whether the round has had all the bids that its rules, or its record, have room for."""
    if context.previous is None or not (context.has_record or rules.options_that_look_back):
        return False
    return (context.bids_made or 0) >= (rules.bids_per_round or MAX_BIDS)


def judge_bid(bid: Bid, context: Situation, rules: Rules) -> Violation | None:
    """What is wrong with `bid`, in a round that has room for one."""
    least, code = least_quantity(bid.face, context, rules)
    total = context.total_dice
    if least is not None and least <= bid.quantity <= total:
        return None
    previous = context.previous
    if least is None:
        return Violation(code, bid, previous, total)
    if least > total:
        return Violation("face_out_of_reach", bid, previous, total, unreachable_quantity=least)
    if bid.quantity > total:
        return Violation("exceeds_total_dice", bid, previous, total, least)
    return Violation(code, bid, previous, total, least)


def raises_in(context: Situation, rules: Rules) -> tuple[Raise, ...]:
    if must_call(context, rules):
        return ()
    raises, total = [], context.total_dice
    for face in FACES:
        least, _ = least_quantity(face, context, rules)
        if least is not None and least <= total:
            raises.append(_shared_raise(face, least, total))
    return tuple(raises)
