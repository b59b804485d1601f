"""Examples for refereeing a game."""

from ...contract.operations import Example
from .calls import EXAMPLE_CUPS
from .shorthand import example_bid, example_raises

_TABLE = {
    "ruleset": "cachito",
    "house_rules": {},
    "dice_counts": [5, 5, 5],
    "played_with_one_die": [],
    "round": 1,
    "palifico": False,
    "starter": 0,
}
_OPENING = _TABLE | {"record": {"history": [], "standings": []}}
_OPENING_TURN = {
    "seat": 0,
    "raises": example_raises(15, {2: 1, 3: 1, 4: 1, 5: 1, 6: 1}),
    "dudo_seats": [],
    "calza_seats": [],
    "may_paso": False,
    "may_reverse": False,
    "wild_faces": [1],
    "id": "2ad3a00167b6bb9c",
    "siciliana": False,
}
_FIRST_BID = {"action": "bid", "seat": 0, "bid": example_bid(3, 3), "turn_id": _OPENING_TURN["id"]}
_LATE_GAME = _TABLE | {
    "dice_counts": [3, 0, 2],
    "round": 11,
    "record": {"history": [], "standings": [{"seat": 1, "place": 3}]},
}

START = [
    Example("three", "Three players", {"players": 3}, {"state": _OPENING, "turn": _OPENING_TURN})
]

PLAY = [
    Example(
        "first_bid", "Seat 0 opens with three threes", {"state": _OPENING, "moves": [_FIRST_BID]}
    ),
    Example(
        "out_of_turn",
        "Seat 2 bids too soon",
        {"state": _OPENING, "moves": [_FIRST_BID | {"seat": 2}]},
        {
            "valid": False,
            "violation": {"code": "out_of_turn", "message": "It’s not your turn."},
            "moves_applied": 0,
            "state": _OPENING,
            "turn": _OPENING_TURN,
            "resolutions": [],
        },
    ),
    Example(
        "whole_round",
        "Replaying a bid and a dudo, which leads to palifico",
        {
            "state": _LATE_GAME,
            "moves": [
                {"action": "bid", "seat": 0, "bid": example_bid(3, 4)},
                {"action": "dudo", "seat": 2},
            ],
            "cups": EXAMPLE_CUPS,
        },
    ),
]

IN_PALIFICO = _TABLE | {
    "dice_counts": [1, 2],
    "round": 8,
    "palifico": True,
    "last_bid": {"seat": 0, "bid": example_bid(2, 4)},
}
ODDS = [
    Example(
        "palifico",
        "In palifico the ace in one's cup is not wild",
        {"state": IN_PALIFICO, "known_dice": [4, 1]},
        {
            "standing": {"bid": example_bid(2, 4), "at_least": 1 / 6, "exactly": 1 / 6},
            "raises": [{"bid": example_bid(3, 4), "at_least": 0.0, "exactly": 0.0}],
        },
    )
]

START_CONFLICT = {"players": 3, "starter": 3}
PLAY_CONFLICT = {"state": _OPENING, "moves": [{"action": "bid", "seat": 0}]}
ODDS_CONFLICT = {"state": IN_PALIFICO, "known_dice": [4, 1, 6, 6]}
