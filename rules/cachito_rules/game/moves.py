"""What a player can do in a game."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, get_args

from ..values.arguments import (
    as_cups,
    as_faces,
    as_shown,
    as_tuple,
    check_choice,
    check_seat,
    check_type,
)
from ..values.bids import Bid
from ..values.contradictions import ContradictionError, invalid
from .turn_ids import check_id

Action = Literal["bid", "dudo", "calza", "forfeit", "paso", "double", "accept", "concede"]
ACTIONS: tuple[Action, ...] = get_args(Action)

LIFTS_THE_CUPS: tuple[Action, ...] = ("dudo", "calza", "accept", "concede")
CALL_ACTIONS: tuple[Action, ...] = (*LIFTS_THE_CUPS, "double")
_TAKES = {"bid": ("bid", "reverse", "show")} | dict.fromkeys(LIFTS_THE_CUPS, ("cups",))


@dataclass(frozen=True)
class Move:
    """Something that a seat does: one of `ACTIONS`.

    A call, `accept` and `concede` need all the `cups`, here or as an argument of `play`.
    With the `turn_id` that its player saw, a late move cannot hit something newer.
    """

    action: Action
    seat: int
    bid: Bid | None = None
    cups: Sequence[Sequence[int]] | None = None
    reverse: bool = False
    _: KW_ONLY
    turn_id: str | None = None
    show: Sequence[int] | None = None
    """With a bid: the faces that it newly lays open."""
    stand_in: bool | None = None
    """True if a computer made it for a person. `play` ignores that, and a review leaves it out."""
    cup_before: Sequence[int] | None = None
    """With a `show`: the seat's whole cup before it rolled again, for hindsight and reviews."""

    def __post_init__(self) -> None:
        check_choice("action", self.action, ACTIONS)
        check_seat("seat", self.seat)
        if self.bid is not None:
            check_type("bid", self.bid, Bid)
        if self.cups is not None:
            object.__setattr__(self, "cups", as_lifted_cups(self.cups))
        check_type("reverse", self.reverse, bool)
        if self.stand_in is not None:
            check_type("stand_in", self.stand_in, bool)
        if self.turn_id is not None:
            check_id("turn_id", self.turn_id)
        if self.show is not None:
            object.__setattr__(self, "show", as_shown(self.show))
        if self.cup_before is not None:
            object.__setattr__(self, "cup_before", as_faces("cup_before", self.cup_before) or None)
            if self.cup_before and not self.show:
                detail = "Only a bid with a show takes the field cup_before."
                raise ContradictionError("malformed_move", detail, ("cup_before",))

        if self.action == "bid" and self.bid is None:
            raise lacking(self, "bid")
        if self.bid and self.action in CALL_ACTIONS:
            raise invalid("A call names no bid. Send the turn's id as turn_id instead.", "bid")
        given = self.bid, self.cups, self.reverse or None, self.show
        for name, value in zip(("bid", "cups", "reverse", "show"), given, strict=True):
            if value is not None and name not in _TAKES.get(self.action, ()):
                detail = f"{_named(self)} does not take the field {name}."
                raise ContradictionError("malformed_move", detail, (name,))


def as_lifted_cups(cups: Iterable[Iterable[int]]) -> tuple[tuple[int, ...], ...] | None:
    cups = as_tuple("cups", cups)
    return as_cups(cups, fewest=1) if cups else None


def _named(move: Move) -> str:
    return f"{'An' if move.action == 'accept' else 'A'} {move.action} move"


def lacking(move: Move, name: str) -> ContradictionError:
    detail = f"{_named(move)} needs the field {name}."
    return ContradictionError("malformed_move", detail, (name,))
