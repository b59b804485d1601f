"""What a seat says before a round is called."""

from dataclasses import dataclass
from typing import Literal, get_args

from .arguments import as_shown, check_choice, check_seat, check_type
from .bids import Bid
from .contradictions import impossible

HistoryAction = Literal["bid", "paso", "double"]
HISTORY_ACTIONS: tuple[HistoryAction, ...] = get_args(HistoryAction)


@dataclass(frozen=True)
class HistoryEntry:
    """A bid, a paso or a double. `reverse` is True or None. `show` has the dice newly laid open."""

    action: HistoryAction
    seat: int
    bid: Bid | None = None
    reverse: bool | None = None
    show: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        check_choice("action", self.action, HISTORY_ACTIONS)
        check_seat("seat", self.seat)
        if self.bid is not None:
            check_type("bid", self.bid, Bid)
        if self.reverse is not None:
            check_type("reverse", self.reverse, bool)
            object.__setattr__(self, "reverse", self.reverse or None)
        if (self.action == "bid") != (self.bid is not None):
            raise impossible(
                "In a history, a bid has the field bid, and no other move does.", "bid"
            )
        if self.reverse and self.bid is None:
            raise impossible("Only a bid can reverse the round.", "reverse")
        object.__setattr__(self, "show", as_shown(self.show))
        if self.show and self.bid is None:
            raise impossible("Only a bid can show dice.", "show")
