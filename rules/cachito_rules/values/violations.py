"""Why a move is illegal. That is an answer, and not an error."""

from dataclasses import dataclass
from typing import Literal

from .bids import Bid

BidCode = Literal[
    "zhai_not_allowed",
    "aces_cannot_open",
    "face_locked",
    "aces_not_allowed",
    "lower_face_not_allowed",
    "face_out_of_reach",
    "exceeds_total_dice",
    "quantity_must_stay",
    "too_few_aces",
    "too_few_after_aces",
    "opening_too_low",
    "too_few_for_zhai",
    "too_few_after_zhai",
    "quantity_too_low",
]
MoveCode = Literal[
    "game_over",
    "no_such_seat",
    "seat_is_out",
    "turn_has_changed",
    "cannot_double",
    "must_answer",
    "nothing_to_answer",
    "nothing_to_call",
    "own_bid",
    "calza_not_allowed",
    "out_of_turn",
    "must_call",
    "paso_not_allowed",
    "cannot_reverse",
    "cannot_show",
    "cups_do_not_match",
]
ViolationCode = Literal[MoveCode, BidCode]


@dataclass(frozen=True)
class Violation:
    """Why a bid or a move is illegal: a code, and the numbers behind it."""

    code: ViolationCode
    bid: Bid | None = None
    previous: Bid | None = None
    total_dice: int | None = None
    minimum_quantity: int | None = None
    """The least legal quantity of the bid's face, where there is one."""
    unreachable_quantity: int | None = None
    """With `face_out_of_reach`: the quantity that the face would need."""
    option: str | None = None
    """With `calza_not_allowed`: the option that forbids it."""
    condition: str | None = None
    """Where a code has several causes: which."""
    maximum_quantity: int | None = None
    """The greatest bid, where special cups put it above `total_dice`."""
