"""The cups that a rival may hold. A belief is a weight for each."""

import sys
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations_with_replacement, pairwise
from math import comb, factorial, prod
from operator import itemgetter
from random import Random

from cachito_rules import FACES, Tally, paso_hand

from .dice import canonical, distribution_of

# This bounds the work of a move.
_MOST_CUPS = 126


def all_cups(dice: int) -> dict[tuple[int, ...], float]:
    def orders(cup: tuple[int, ...]) -> int:
        return factorial(dice) // prod(map(factorial, Counter(cup).values()))

    cups = combinations_with_replacement(FACES, dice)
    return {cup: orders(cup) / len(FACES) ** dice for cup in cups}


@cache
def chance_of_a_paso_hand(dice: int, shown: tuple[int, ...] = ()) -> float:
    hidden = all_cups(dice - len(shown))
    return sum(chance for cup, chance in hidden.items() if paso_hand(cup + shown))


def _sampled_cups(dice: int, size: int) -> dict[tuple[int, ...], float]:
    """A fixed sample. Each roll comes with its faces shifted every way, so none is favoured."""
    random, sides = Random(dice), len(FACES)
    rolls = [[int(random.random() * sides) for _ in range(dice)] for _ in range(size // sides)]
    cups = Counter(
        tuple(sorted(FACES[(die + shift) % sides] for die in roll))
        for roll in rolls
        for shift in range(sides)
    )
    return {cup: times / cups.total() for cup, times in cups.items()}


class Cups:
    """Every cup of so many dice or, where there are too many, a sample of them."""

    def __init__(self, dice: int) -> None:
        fits = comb(dice + len(FACES) - 1, dice) <= _MOST_CUPS
        chances = all_cups(dice) if fits else _sampled_cups(dice, _MOST_CUPS)
        self.dice = dice
        self.each = list(chances)
        self.prior = list(chances.values())


cups_of = cache(Cups)


class Grouping:
    """Cups by what they count toward a bid. itemgetter does the looping in C."""

    def __init__(self, cups: Cups, tally: Tally) -> None:
        counts, exact = list(map(tally.of, cups.each)), distribution_of(canonical(tally), cups.dice)
        self.for_each_cup = itemgetter(*counts)
        """From a value for each count, the value of each cup."""
        self._in_order = itemgetter(*sorted(range(len(counts)), key=counts.__getitem__))
        ends = accumulate(map(counts.count, range(len(exact))), initial=0)
        spans, prior = [slice(*each) for each in pairwise(ends)], self._in_order(cups.prior)
        # The scale takes out a sample's error, so that with no evidence the distribution is exact.
        self._groups = [
            (span, chance / (sum(prior[span]) or 1))
            for span, chance in zip(spans, exact, strict=True)
        ]

    def masses(self, weights: Sequence[float]) -> list[float]:
        ordered = self._in_order(weights)
        return [scale * sum(ordered[span]) for span, scale in self._groups]

    def distribution(self, weights: Sequence[float]) -> list[float]:
        return normalised(self.masses(weights))

    def packed(self, values: Sequence[int]) -> int:
        """`for_each_cup`, as one long integer. Adding two of them adds up all the cups at once."""
        return int.from_bytes(array("I", self.for_each_cup(values)), sys.byteorder)


grouping_of = lru_cache(maxsize=256)(Grouping)


def unpacked(packed: int, cups: Cups) -> Sequence[int]:
    return memoryview(packed.to_bytes(4 * len(cups.each), sys.byteorder)).cast("I").tolist()


def normalised(masses: Sequence[float]) -> list[float]:
    total = sum(masses) or 1
    return [mass / total for mass in masses]
