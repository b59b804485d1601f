"""What a seat says before a round is called."""

from dataclasses import dataclass
from typing import Literal, get_args

from .arguments import check_choice, check_seat, check_type
from .bids import Bid
from .refusals import impossible

HistoryAction = Literal["bid", "paso"]
HISTORY_ACTIONS: tuple[HistoryAction, ...] = get_args(HistoryAction)


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    """A bid or a paso. `reverse` is True or None."""

    action: HistoryAction
    seat: int
    bid: Bid | None = None
    reverse: bool | None = None

    def __post_init__(self) -> None:
        check_choice("action", self.action, HISTORY_ACTIONS)
        check_seat("seat", self.seat)
        if self.bid is not None:
            check_type("bid", self.bid, Bid)
        if self.reverse is not None:
            check_type("reverse", self.reverse, bool)
            object.__setattr__(self, "reverse", self.reverse or None)
        if (self.action == "bid") != (self.bid is not None):
            raise impossible("In a history, a bid has the field bid, and a paso does not.", "bid")
        if self.reverse and self.bid is None:
            raise impossible("A paso cannot reverse the round.", "reverse")
