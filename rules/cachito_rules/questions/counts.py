"""What one seat can count toward a bid. A review's numbers and its sentence both come from here."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from sys import float_info
from typing import NamedTuple

from ..mechanics.calls import Call
from ..mechanics.counting import Tally
from ..mechanics.rounds import Round
from ..values.arguments import as_faces, check_seat
from ..values.bids import Bid
from ..values.seats import require_seat
from .what_if import call_tally

_LEAST = float_info.epsilon


@dataclass(frozen=True, slots=True)
class Counted:
    """The sum that a player would do."""

    held: int
    shown: int
    """By the others."""
    needed: int
    unseen: int
    """The dice that could supply what is needed."""


class BidCount(NamedTuple):
    """A bid as one seat sees it, with no conclusion drawn from what anyone has said."""

    bid: Bid
    tally: Tally
    known: tuple[int, ...]
    """The seat's own dice, as far as it knows them."""
    is_whole_cup: bool
    counted: Counted
    at_least: float
    exactly: float


def count_bid(round_: Round, seat: int, known: Iterable[int], call: Call = "dudo") -> BidCount:
    """The standing bid, for a seat that knows these of its own dice, if `call` were made."""
    tally, bid = call_tally(round_, call), round_.standing.bid
    check_seat("seat", seat)
    require_seat(round_.dice_counts, seat, "seat")
    seen = [round_.shown_by(each) for each in range(len(round_.dice_counts))]
    own = seen[seat] = tuple(sorted(as_faces("known", known)))
    if len(own) > round_.dice_counts[seat] or Counter(round_.shown_by(seat)) - Counter(own):
        raise ValueError("known must fit the seat's cup, and hold the dice that it has shown")
    cups = [(dice - len(each), each) for dice, each in zip(round_.dice_counts, seen, strict=True)]
    in_sight = [sum(map(each.count, tally.faces)) for each in seen]
    is_whole_cup = not cups[seat][0]
    held, shown = tally.of(own) if is_whole_cup else in_sight[seat], sum(in_sight) - in_sight[seat]
    unseen = sum(hidden for hidden, _ in cups)
    counted = Counted(held, shown, max(0, bid.quantity - held - shown), unseen)
    rolls = tally.rolls_of_cups(cup for cup in cups if cup != (0, ()))
    enough, total = rolls[bid.quantity :], sum(rolls)
    at_least, exactly = _chance(sum(enough), total), _chance(sum(enough[:1]), total)
    return BidCount(bid, tally, own, is_whole_cup, counted, at_least, exactly)


def _chance(ways: int, total: int) -> float:
    """With many dice, a float would round a chance, or that of its opposite, up to certainty."""
    chance = ways / total
    return chance if ways in (0, total) else min(max(chance, _LEAST), 1 - _LEAST)
