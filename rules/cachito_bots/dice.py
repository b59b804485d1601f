"""The arithmetic of unseen dice."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations_with_replacement, pairwise
from math import comb, factorial, prod
from operator import itemgetter, mul
from random import Random

from cachito_rules import FACES, paso_hand

Faces = tuple[int, ...]
"""The faces that count toward a bid."""
Spread = Sequence[float]
"""The chance of each number of dice that count, from none upward."""


@cache
def spread_of(dice: int, counting_sides: int) -> Spread:
    hit = counting_sides / len(FACES)
    return [comb(dice, hits) * hit**hits * (1 - hit) ** (dice - hits) for hits in range(dice + 1)]


@cache
def _tail_of(dice: int, counting_sides: int) -> Spread:
    return list(accumulate(reversed(spread_of(dice, counting_sides))))[::-1]


def chance_of_at_least(needed: int, dice: int, counting_sides: int) -> float:
    if needed <= 0:
        return 1.0
    return _tail_of(dice, counting_sides)[needed] if needed <= dice else 0.0


@lru_cache(maxsize=8192)
def chance_with_backers(needed: int, dice: int, sides: int, backers: int, trust: float) -> float:
    """The same, if each of some seats holds one sure die with the chance `trust`."""
    return sum(
        comb(backers, sure)
        * trust**sure
        * (1 - trust) ** (backers - sure)
        * chance_of_at_least(needed - sure, dice - sure, sides)
        for sure in range(backers + 1)
    )


def combined(one: Spread, other: Spread) -> Spread:
    """The spread of the sum."""
    padded = [0.0] * (len(other) - 1) + list(one)
    backwards = other[::-1]
    return [sum(map(mul, padded[at : at + len(other)], backwards)) for at in range(len(padded))]


def _all_cups(dice: int) -> dict[tuple[int, ...], float]:
    def orders(cup: tuple[int, ...]) -> int:
        return factorial(dice) // prod(map(factorial, Counter(cup).values()))

    cups = combinations_with_replacement(FACES, dice)
    return {cup: orders(cup) / len(FACES) ** dice for cup in cups}


@cache
def chance_of_a_paso_hand(dice: int) -> float:
    return sum(chance for cup, chance in _all_cups(dice).items() if paso_hand(cup))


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
    """The cups that a rival may hold. A belief is a weight for each, in this order."""

    def __init__(self, dice: int, most: int) -> None:
        fits = comb(dice + len(FACES) - 1, dice) <= most
        chances = _all_cups(dice) if fits else _sampled_cups(dice, most)
        self.dice = dice
        self.prior = list(chances.values())
        self._cups = list(chances)
        self._groupings: dict[Faces, _Grouping] = {}

    def by_matches(self, faces: Faces, values: Sequence[float]) -> Sequence[float]:
        """For each cup, the value for its number of dice that count."""
        picked: Sequence[float] = self._grouping(faces).pick(values)
        return picked

    def spread(self, faces: Faces, weights: Sequence[float]) -> Spread:
        grouping = self._grouping(faces)
        ordered = grouping.order(weights)
        masses = [scale * sum(ordered[span]) for span, scale in grouping.groups]
        total = sum(masses)
        return [mass / total for mass in masses]

    def _grouping(self, faces: Faces) -> "_Grouping":
        if faces not in self._groupings:
            matches = [sum(map(cup.count, faces)) for cup in self._cups]
            exact = spread_of(self.dice, len(faces))
            self._groupings[faces] = _Grouping(matches, self.prior, exact)
        return self._groupings[faces]


class _Grouping:
    """Cups by how many of their dice count. itemgetter does the looping in C."""

    def __init__(self, matches: list[int], prior: list[float], exact: Spread) -> None:
        self.pick = itemgetter(*matches)
        self.order = itemgetter(*sorted(range(len(matches)), key=matches.__getitem__))
        ends = accumulate(map(matches.count, range(len(exact))), initial=0)
        spans = [slice(*each) for each in pairwise(ends)]
        ordered = self.order(prior)
        # The scale takes out a sample's error, so that with no evidence the spread is exact.
        self.groups = [
            (span, chance / (sum(ordered[span]) or 1))
            for span, chance in zip(spans, exact, strict=True)
        ]


cups_of = lru_cache(maxsize=32)(Cups)
