"""What an outcome is worth to a seat: 0 if it loses a die, and 1 if a rival does."""

from collections.abc import Callable
from itertools import pairwise

from cachito_rules import Call, Round, Stakes, call_stakes

# A count further than this from the bid is taken to cost what this one does.
_WIDEST_MISS = 5


def worth_of(stakes: Stakes, round_: Round, seat: int) -> float:
    own = stakes.dice_changes[seat]
    share = 1 / (sum(map(bool, round_.dice_counts)) - 1)
    return (1 + own - share * (sum(stakes.dice_changes) - own)) / (1 + share)


class CallWorth:
    """The worth of a call to `seat`, by how far the count is above the bid. The rules price it."""

    def __init__(self, round_: Round, call: Call, caller: int, seat: int) -> None:
        quantity = round_.standing.bid.quantity
        worths = {
            surplus: worth_of(call_stakes(round_, call, caller, quantity + surplus), round_, seat)
            for surplus in range(-_WIDEST_MISS, _WIDEST_MISS + 1)
        }
        self._base = worths[-_WIDEST_MISS]
        # Usually a single step, so only one chance has to be worked out.
        self._steps = [
            (surplus, worths[surplus] - worths[below])
            for below, surplus in pairwise(worths)
            if worths[surplus] != worths[below]
        ]

    def expected(self, quantity: int, chance_of_at_least: Callable[[int], float]) -> float:
        rises = (rise * chance_of_at_least(quantity + surplus) for surplus, rise in self._steps)
        return self._base + sum(rises)
