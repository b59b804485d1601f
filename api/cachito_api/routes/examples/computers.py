"""Examples for computer players."""

from ...contract.operations import Example
from .games import IN_PALIFICO
from .shorthand import example_bid

_ORDINARY_ROUND = IN_PALIFICO | {
    "palifico": False,
    "last_bid": {"seat": 0, "bid": example_bid(1, 4)},
}

SUGGEST = [
    Example(
        "sure_bid",
        "Two wild aces make any bid of two safe",
        {"state": _ORDINARY_ROUND, "cup": [1, 1], "seed": 1},
    ),
    Example(
        "sure_dudo",
        "With no four in its cup, two fours cannot be there",
        {"state": IN_PALIFICO, "cup": [2, 6], "seed": 1},
        {
            "move": {
                "action": "dudo",
                "seat": 1,
                "turn_id": "7fde8637252bb615",
            },
            "chance": 1.0,
        },
    ),
]
CONFLICT = {"state": IN_PALIFICO, "cup": [2, 6, 6]}
