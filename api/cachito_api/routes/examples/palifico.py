"""Examples for what holds after a loss."""

from ...contract.operations import Example
from .shorthand import example_bid

RESTRICTIONS = [
    Example(
        "one_die_left",
        "Seat 1 dropped to one die and opened with twos",
        {"dice_counts": [3, 1, 4], "loser": 1, "previous": example_bid(1, 2)},
        {
            "palifico": True,
            "starter": 1,
            "may_open_with_aces": True,
            "wild_faces": [],
            "may_change_face": [],
            "locked_face": 2,
        },
    )
]

CONFLICT = {"dice_counts": [3, 1], "loser": 2}
