"""Examples for judging, listing and weighing bids."""

from ...contract.operations import Example
from .shorthand import example_bid, example_raises

_HIGHER_FACE = {"bid": example_bid(2, 4), "previous": example_bid(3, 3)}
_AFTER_ACES = {"bid": example_bid(4, 3), "previous": example_bid(2, 1)}
_TOO_FEW_AFTER_ACES = {
    "valid": False,
    "violation": {
        "code": "too_few_after_aces",
        "message": "After two aces, bid at least five threes.",
        "minimum_quantity": 5,
    },
}


VALIDATE = [
    Example("legal", "In Cachito a higher face needs fewer", _HIGHER_FACE, {"valid": True}),
    Example("after_aces", "Too few after aces", _AFTER_ACES, _TOO_FEW_AFTER_ACES),
    Example(
        "perudo",
        "In Perudo a higher face needs as many",
        {**_HIGHER_FACE, "total_dice": 10, "ruleset": "perudo"},
        {
            "valid": False,
            "violation": {
                "code": "quantity_too_low",
                "message": "After three threes, bid at least three fours.",
                "minimum_quantity": 3,
            },
        },
    ),
]

VALIDATE_BATCH = [
    Example(
        "two_bids",
        "One legal bid and one illegal",
        {"items": [_HIGHER_FACE, _AFTER_ACES]},
        {"results": [{"valid": True}, _TOO_FEW_AFTER_ACES]},
    )
]

OPTIONS = [
    Example(
        "three_threes",
        "What may follow three threes",
        {"previous": example_bid(3, 3), "total_dice": 10},
        {"raises": example_raises(10, {1: 2, 2: 4, 3: 4, 4: 2, 5: 1, 6: 1})},
    )
]

ODDS = [
    Example(
        "own_cup",
        "Holding a four and a wild ace, with two dice unseen",
        {"bids": [example_bid(3, 4)], "total_dice": 5, "known_dice": [4, 1, 6]},
        {"odds": [{"bid": example_bid(3, 4), "at_least": 5 / 9, "exactly": 4 / 9}]},
    )
]

_LIMITED = {"house_rules": {"bids_per_round": 10}}
VALIDATE_CONFLICT = _LIMITED | _HIGHER_FACE
BATCH_CONFLICT = _LIMITED | {"items": [_HIGHER_FACE]}
OPTIONS_CONFLICT = _LIMITED | {"previous": example_bid(3, 3), "total_dice": 10}
ODDS_CONFLICT = {"bids": [example_bid(1, 4)], "total_dice": 2, "known_dice": [4, 1, 6]}
