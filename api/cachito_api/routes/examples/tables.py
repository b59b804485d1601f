"""Examples for tables."""

from cachito_rules import Bid
from cachito_tables import Seat, TableMove, act, change_seat, open_table

from ...contract.operations import Example
from .shorthand import example_bid

_SECRET = "this makes the examples the same every time"
_SEATS = [{"name": "North"}, {"name": "South", "computer": "normal"}]
_OPENING = open_table(
    [Seat(each["name"], computer=each.get("computer")) for each in _SEATS], secret=_SECRET
)
_OPENED, _TURN_ID = _OPENING.table, _OPENING.public.turn.id if _OPENING.public.turn else None
_MOVE = {"action": "bid", "bid": example_bid(2, 4), "turn_id": _TURN_ID}
_AFTER_A_BID = act(_OPENED, 0, move=TableMove("bid", Bid(2, 4), turn_id=_TURN_ID)).table

OPEN = [
    Example(
        "against_a_computer",
        "One person, one computer. Your dice will differ",
        {"seats": _SEATS},
        pinned={"secret": _SECRET},
    ),
    Example(
        "with_a_clock",
        "The table keeps the time, and says when to call next",
        {"seats": _SEATS, "clock": {"turn_seconds": 30}},
        pinned={"secret": _SECRET, "now": 1_800_000_000},
    ),
]
OPEN_CONFLICT = {"seats": _SEATS, "starter": 5}
ACT = [
    Example("move", "A person taps a bid", {"table": _OPENED, "seat": 0, "move": _MOVE}),
    Example("computer", "The computer replies", {"table": _AFTER_A_BID}),
    Example(
        "text",
        "A call, typed too soon",
        {"table": _OPENED, "seat": 0, "text": "dudo", "turn_id": _TURN_ID},
    ),
]
ACT_CONFLICT = {"table": _OPENED, "seat": 1, "move": _MOVE}
VIEW = [Example("back_again", "After a reload", {"table": _AFTER_A_BID, "seat": 0, "since": 0})]
VIEW_CONFLICT = {"table": _OPENED[:100]}
SEAT = [
    Example("drop_out", "A computer takes over", {"table": _OPENED, "seat": 0, "computer": "easy"})
]
SEAT_CONFLICT = {"table": _OPENED, "seat": 5, "name": "East"}
_AFTER_A_ROUND = act(change_seat(_AFTER_A_BID, 1, computer="nobody").table, 1, text="dudo").table
REVIEW = [Example("first_round", "After one round", {"table": _AFTER_A_ROUND, "seat": 1})]
REVIEW_CONFLICT = {"table": _OPENED, "seat": 5}
