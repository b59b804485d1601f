"""What one seat can count toward a bid. A review's numbers and its sentence both come from here."""

from collections.abc import Iterable
from dataclasses import dataclass
from sys import float_info
from typing import NamedTuple

from ..mechanics.calls import Call
from ..mechanics.counting import Tally
from ..mechanics.rounds import Round
from ..mechanics.showing import holds_its_shown_dice
from ..mechanics.sight import CupInSight, cups_in_sight
from ..values.arguments import as_faces, check_seat, check_type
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
    cups = dice_in_sight(round_, seat, known)
    held, is_whole_cup = cups[seat].toward(tally), not cups[seat].hidden
    in_sight = sum([cup.toward(tally) for cup in cups if cup.seen])
    unseen = sum([cup.hidden for cup in cups])
    counted = Counted(held, in_sight - held, max(0, bid.quantity - in_sight), unseen)
    rolls = tally.rolls_of_cups([cup for cup in cups if cup != (0, ())])
    enough, total = rolls[bid.quantity :], sum(rolls)
    at_least, exactly = _chance(sum(enough), total), _chance(sum(enough[:1]), total)
    return BidCount(bid, tally, cups[seat].seen, is_whole_cup, counted, at_least, exactly)


def dice_in_sight(round_: Round, seat: int, known: Iterable[int]) -> list[CupInSight]:
    """Each seat's cup, as a `seat` that knows these of its own dice sees it."""
    check_type("round", round_, Round)
    check_seat("seat", seat)
    require_seat(round_.dice_counts, seat, "seat")
    own = tuple(sorted(as_faces("known", known)))
    if len(own) > round_.dice_counts[seat] or not holds_its_shown_dice(round_, seat, own):
        raise ValueError("known must fit the seat's cup, and hold the dice that it has shown")
    return cups_in_sight(round_, seat, own)


def _chance(ways: int, total: int) -> float:
    """With many dice, a float would round a chance, or that of its opposite, up to certainty."""
    chance = ways / total
    return chance if ways in (0, total) else min(max(chance, _LEAST), 1 - _LEAST)
