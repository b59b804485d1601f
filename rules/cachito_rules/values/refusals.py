"""The two ways of saying no: a violation is an answer, a contradiction is an error."""

from dataclasses import dataclass
from typing import Literal

from .bids import Bid
from .pickling import unpickles_older

BidCode = Literal[
    "aces_cannot_open",
    "face_locked",
    "aces_not_allowed",
    "lower_face_not_allowed",
    "face_out_of_reach",
    "exceeds_total_dice",
    "too_few_aces",
    "too_few_after_aces",
    "quantity_too_low",
]
MoveCode = Literal[
    "game_over",
    "no_such_seat",
    "seat_is_out",
    "round_has_changed",
    "turn_has_changed",
    "nothing_to_call",
    "bid_has_changed",
    "own_bid",
    "calza_not_allowed",
    "out_of_turn",
    "must_call",
    "paso_not_allowed",
    "cannot_reverse",
    "cups_do_not_match",
]
ViolationCode = Literal[MoveCode, BidCode]


@unpickles_older
@dataclass(frozen=True, slots=True)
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


class ContradictionError(ValueError):
    """Arguments that are each well formed, but cannot all be true.

    `code` names the kind, and `path` leads to the argument at fault, as in `("cups", 2)`.
    """

    def __init__(self, code: str, detail: str, path: tuple[str | int, ...]) -> None:
        super().__init__(code, detail, path)
        self.code = code
        self.detail = detail
        self.path = path

    def __str__(self) -> str:
        return self.detail

    def within(self, *outer: str | int) -> "ContradictionError":
        """The same error, for arguments that were found at `outer` in something larger."""
        return ContradictionError(self.code, self.detail, (*outer, *self.path))


def impossible(detail: str, *path: str | int) -> ContradictionError:
    return ContradictionError("impossible_state", detail, path)
