"""Examples for converting to and from aces."""

from ...contract.operations import Example

TO_ACES = [Example("four", "Four needs two aces", {"quantity": 4}, {"minimum_quantity": 2})]

FROM_ACES = [Example("two", "Two aces need five", {"quantity": 2}, {"minimum_quantity": 5})]

CONFLICT = {"quantity": 4, "ruleset": "liars_dice"}
