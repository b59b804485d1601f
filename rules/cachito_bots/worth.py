"""What an outcome is worth to a seat: 0 if it pays one, and 1 if a rival does."""

from collections.abc import Callable
from itertools import pairwise

from cachito_rules import Call, Round, Stakes, call_stakes, seats_in

# A count further than this from the bid is taken to cost what this one does.
_WIDEST_MISS = 5


def worth_of(stakes: Stakes, round_: Round, seat: int) -> float:
    gains = stakes.gains(round_.rules)
    share = 1 / (len(seats_in(round_)) - 1)
    return (1 + gains[seat] - share * (sum(gains) - gains[seat])) / (1 + share)


class CallWorth:
    """The worth of a call to `seat`, by how far the count is above the bid. The rules price it."""

    def __init__(self, round_: Round, call: Call, caller: int, seat: int) -> None:
        quantity = round_.standing.bid.quantity

        def worth(surplus: int) -> float:
            return worth_of(call_stakes(round_, call, caller, quantity + surplus), round_, seat)

        widest = 1 if round_.rules.dudo_stakes == "one_die" else _WIDEST_MISS
        worths = {surplus: worth(surplus) for surplus in range(-widest, widest + 1)}
        self._base = worths[min(worths)]
        # Usually a single step, so only one chance has to be worked out.
        self._steps = [
            (surplus, worths[surplus] - worths[below])
            for below, surplus in pairwise(worths)
            if worths[surplus] != worths[below]
        ]

    def expected(self, quantity: int, chance_of_at_least: Callable[[int], float]) -> float:
        worth = self._base
        for surplus, rise in self._steps:
            worth += rise * chance_of_at_least(quantity + surplus)
        return worth
