"""Which bids may follow which. Every answer about a bid comes from `least_quantity`."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from ..options.declarations import Rules
from ..values.bids import Bid
from ..values.limits import ACES, FACES, MAX_BIDS, SIXES
from ..values.violations import BidCode, Violation
from .counting import most_added
from .scoring import players_in
from .zhai import always_zhai, as_made, check_zhai, least_of_the_other_kind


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
    @property
    def dice_counts(self) -> tuple[int, ...] | None: ...
    @property
    def doubles(self) -> tuple[int, ...]: ...


@dataclass(frozen=True, slots=True)
class Raise:
    """A face that can be bid, and its legal quantities."""

    face: int
    minimum_quantity: int
    maximum_quantity: int


# A computer player lists thousands for one move, and few are different.
_shared_raise = lru_cache(maxsize=2048)(Raise)


def least_quantity(
    face: int, zhai: bool | None, previous: Bid | None, context: Situation, rules: Rules
) -> tuple[int | None, BidCode]:
    """The least quantity of a kind of bid after `previous`, and the code for bidding fewer.

    For a kind that is closed, it gives None and the code that says why. With the code
    `quantity_must_stay`, the least is also the most.
    """
    if previous is None:
        if face == ACES and not may_open_with_aces(context, rules):
            return None, "aces_cannot_open"
        return _least_opening(face, zhai, context, rules), "opening_too_low"

    quantity, was, palifico = previous.quantity, previous.face, context.palifico
    if face == ACES != was and rules.to_aces == "never" and not palifico:
        return None, "aces_not_allowed"
    if zhai != previous.zhai and (least := least_of_the_other_kind(previous, rules)):
        return least
    if face == was:
        return quantity + 1, "quantity_too_low"

    are_aces_high = False
    if palifico:
        if not may_change_face(context, rules):
            return None, "face_locked"
        are_aces_high = rules.to_aces == "highest"
    elif face == ACES:
        if half := halved(quantity, rules):
            return half, "too_few_aces"
        are_aces_high = rules.to_aces == "highest"
    elif was == ACES and context.bids_made == 1 and rules.after_opening_aces != "as_usual":
        if rules.after_opening_aces == "any_bid":
            return 1, "quantity_too_low"
    elif was == ACES:
        if double := doubled(quantity, rules):
            return double, "too_few_after_aces"
        are_aces_high = rules.from_aces == "highest"

    # From here on, aces are just the lowest face or the highest.
    steps_up = face - was
    if are_aces_high:
        steps_up += SIXES * ((face == ACES) - (was == ACES))
    if steps_up < 0:
        if rules.lower_face == "never":
            return None, "lower_face_not_allowed"
        return quantity + 1, "quantity_too_low"
    if rules.higher_face == "one_fewer_per_step":
        return (quantity - steps_up if quantity > steps_up else 1), "quantity_too_low"
    if rules.higher_face == "same_quantity_only":
        return quantity, "quantity_must_stay"
    return (quantity if rules.higher_face == "same_quantity" else 1), "quantity_too_low"


def halved(quantity: int, rules: Rules) -> int | None:
    """The least aces after `quantity` of another face; None where the rules do not halve."""
    if rules.to_aces == "half_rounded_up":
        return (quantity + 1) // 2
    if rules.to_aces == "half_plus_one":
        return quantity // 2 + 1
    return None


def doubled(quantity: int, rules: Rules) -> int | None:
    """The least of another face after `quantity` aces; None where the rules do not double."""
    if rules.from_aces == "double_plus_one":
        return 2 * quantity + 1
    if rules.from_aces == "double":
        return 2 * quantity
    return None


def _least_opening(face: int, zhai: bool | None, context: Situation, rules: Rules) -> int:
    if rules.opening_minimum == "one":
        return 1
    assert context.dice_counts is not None
    least = players = players_in(context.dice_counts)
    if rules.opening_minimum == "players_plus_one":
        least += 1
    elif rules.opening_minimum != "players" and not (zhai or face == ACES or context.palifico):
        least += (players + 1) // 2
    return min(least, context.total_dice)


def greatest_quantity(context: Situation, rules: Rules) -> int:
    if not rules.options_that_add_to_cups:
        return context.total_dice
    assert context.dice_counts is not None
    return context.total_dice + most_added(context.dice_counts, rules)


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
    """Whether the bidding is over: doubled, or with all the bids that there is room for."""
    if context.previous is None or not (context.has_record or rules.options_that_look_back):
        return False
    # The standing bid is one, even in a round that was made by hand with no count.
    return bool(context.doubles) or (context.bids_made or 1) >= (rules.bids_per_round or MAX_BIDS)


def judge_bid(bid: Bid, context: Situation, rules: Rules) -> Violation | None:
    """What is wrong with `bid`, in a round that has room for one."""
    previous, total = context.previous, context.total_dice
    if bid.zhai and (violation := check_zhai(context.palifico, rules)):
        return violation
    if rules.has_zhai:
        bid = as_made(bid, context.palifico, rules)
        previous = previous and as_made(previous, context.palifico, rules)
    least, code = least_quantity(bid.face, bid.zhai, previous, context, rules)
    if least is None:
        return Violation(code, bid, previous, total)
    quantity = bid.quantity
    fits_the_raise = quantity == least if code == "quantity_must_stay" else quantity >= least
    # Most bids are legal, and need no reckoning of special cups.
    if fits_the_raise and quantity <= total:
        return None
    greatest = greatest_quantity(context, rules) if rules.options_that_add_to_cups else total
    above_dice = greatest if greatest > total else None
    if least > greatest:
        return Violation(
            "face_out_of_reach",
            bid,
            previous,
            total,
            unreachable_quantity=least,
            maximum_quantity=above_dice,
        )
    if quantity > greatest:
        code = "exceeds_total_dice"
    elif fits_the_raise:
        return None
    return Violation(code, bid, previous, total, least, maximum_quantity=above_dice)


def raises_in(context: Situation, rules: Rules, zhai: bool | None = None) -> tuple[Raise, ...]:
    """The wild bids that may be made or, if `zhai` is True, the zhai ones."""
    has_zhai = rules.has_zhai and not context.palifico
    if must_call(context, rules) or (zhai and not has_zhai):
        return ()
    previous, greatest = context.previous, greatest_quantity(context, rules)
    if previous and has_zhai:
        previous = as_made(previous, context.palifico, rules)
    raises, left_out = [], () if zhai else always_zhai(context.palifico, rules)
    for face in FACES:
        if face not in left_out:
            least, code = least_quantity(face, zhai, previous, context, rules)
            if least is not None and least <= greatest:
                most = least if code == "quantity_must_stay" else greatest
                raises.append(_shared_raise(face, least, most))
    return tuple(raises)
