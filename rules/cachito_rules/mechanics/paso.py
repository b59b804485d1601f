"""Paso: passing the turn on the strength of a special hand."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from ..values.arguments import as_faces
from ..values.limits import PASO_DICE
from ..values.violations import Violation
from .rounds import Round

Hand = Literal["all_different", "all_alike", "full_house"]
_HANDS: dict[tuple[int, ...], Hand] = {
    (1, 1, 1, 1, 1): "all_different",
    (5,): "all_alike",
    (2, 3): "full_house",
}


def paso_hand(cup: Iterable[int]) -> Hand | None:
    """The hand that makes a paso true, if `cup` holds one. Nothing is wild in it."""
    return _HANDS.get(tuple(sorted(Counter(as_faces("cup", cup)).values())))


def check_paso(round_: Round) -> Violation | None:
    """What keeps the seat whose turn it is from passing, the limit on bids aside."""
    seat = round_.seat_to_move
    conditions = {
        "not_played": round_.rules.paso,
        "no_bid": round_.last_bid is not None,
        "palifico": not round_.palifico,
        "five_dice": round_.dice_counts[seat] == PASO_DICE,
        "once": seat not in round_.passed,
    }
    for condition, holds in conditions.items():
        if not holds:
            return Violation("paso_not_allowed", condition=condition)
    return None
