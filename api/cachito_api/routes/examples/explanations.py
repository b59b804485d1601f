"""Examples for explaining the rules."""

from ...contract.operations import Example

EXPLAIN = [
    Example(
        "wild_ones",
        "Liar's Dice with wild ones",
        {"ruleset": "liars_dice", "house_rules": {"wild": "aces"}},
    )
]
