"""What a player can do in a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from .arguments import as_cups, as_tuple, check_choice, check_seat, check_type
from .bids import Bid
from .refusals import ContradictionError

Action = Literal["bid", "dudo", "calza", "forfeit"]
ACTIONS: tuple[Action, ...] = get_args(Action)

_NEEDS = {"bid": ("bid",), "dudo": ("cups",), "calza": ("cups",), "forfeit": ()}
_TAKES = {"bid": ("bid",), "dudo": ("bid", "cups"), "calza": ("bid", "cups"), "forfeit": ()}


@dataclass(frozen=True, slots=True)
class Move:
    """A bid, a call or a forfeit by a seat.

    A call needs all the `cups`, and none at all is the same as None.

    It may name the `bid` that it challenges, so that a late call
    cannot hit a newer bid.
    """

    action: Action
    seat: int
    bid: Bid | None = None
    cups: Sequence[Sequence[int]] | None = None

    def __post_init__(self) -> None:
        check_choice("action", self.action, ACTIONS)
        check_seat("seat", self.seat)
        if self.bid is not None:
            check_type("bid", self.bid, Bid)
        if self.cups is not None:
            cups = as_tuple("cups", self.cups)
            object.__setattr__(self, "cups", as_cups(cups, fewest=1) if cups else None)

        for name, value in (("bid", self.bid), ("cups", self.cups)):
            if value is None and name in _NEEDS[self.action]:
                detail = f"A {self.action} move needs the field {name}."
                raise ContradictionError("malformed_move", detail, (name,))
            if value is not None and name not in _TAKES[self.action]:
                detail = f"A {self.action} move does not take the field {name}."
                raise ContradictionError("malformed_move", detail, (name,))
