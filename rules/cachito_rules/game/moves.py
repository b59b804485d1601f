"""What a player can do in a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from ..values.arguments import (
    as_cups,
    as_tuple,
    check_choice,
    check_integer,
    check_seat,
    check_type,
)
from ..values.bids import Bid
from ..values.limits import MAX_ROUND
from ..values.pickling import unpickles_older
from ..values.refusals import ContradictionError

Action = Literal["bid", "dudo", "calza", "forfeit", "paso"]
ACTIONS: tuple[Action, ...] = get_args(Action)

_CALL = ("bid", "cups", "bidder")
_NEEDS = {"bid": ("bid",), "dudo": ("cups",), "calza": ("cups",), "forfeit": (), "paso": ()}
_TAKES = {"bid": ("bid", "reverse"), "dudo": _CALL, "calza": _CALL, "forfeit": (), "paso": ()}


@unpickles_older
@dataclass(frozen=True, slots=True)
class Move:
    """A bid, a paso, a call or a forfeit by a seat.

    A call needs all the `cups`, and none at all is the same as None. So that a late move cannot
    hit something newer, any move may name its `round`, and a call the `bid` and its `bidder`.
    """

    action: Action
    seat: int
    bid: Bid | None = None
    cups: Sequence[Sequence[int]] | None = None
    reverse: bool = False
    round: int | None = None
    bidder: int | None = None

    def __post_init__(self) -> None:
        check_choice("action", self.action, ACTIONS)
        check_seat("seat", self.seat)
        if self.bid is not None:
            check_type("bid", self.bid, Bid)
        if self.cups is not None:
            cups = as_tuple("cups", self.cups)
            object.__setattr__(self, "cups", as_cups(cups, fewest=1) if cups else None)
        if self.reverse is not False:
            check_type("reverse", self.reverse, bool)
        if self.round is not None:
            check_integer("round", self.round, 1, MAX_ROUND)
        if self.bidder is not None:
            check_seat("bidder", self.bidder)

        given = self.bid, self.cups, self.reverse or None, self.bidder
        for name, value in zip(("bid", "cups", "reverse", "bidder"), given, strict=True):
            if value is None and name in _NEEDS[self.action]:
                detail = f"A {self.action} move needs the field {name}."
                raise ContradictionError("malformed_move", detail, (name,))
            if value is not None and name not in _TAKES[self.action]:
                detail = f"A {self.action} move does not take the field {name}."
                raise ContradictionError("malformed_move", detail, (name,))
