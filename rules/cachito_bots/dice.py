"""The arithmetic of unseen dice."""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from itertools import accumulate
from math import comb
from operator import mul

from cachito_rules import FACES, Tally

Spread = Sequence[float]
"""The chance of each count, from none upward."""
Tail = Sequence[float]
"""The chance of at least each count."""


@cache
def alike(tally: Tally) -> Tally:
    """One tally for all that count unseen dice in the same way, so that they share the caches."""
    return tally if tally.special_cups else Tally(FACES[0], tuple(FACES[: len(tally.faces)]))


@lru_cache(maxsize=256)
def spread_of(tally: Tally, dice: int) -> Spread:
    return [rolls / len(FACES) ** dice for rolls in tally.rolls(dice)]


@lru_cache(maxsize=512)
def tail_of(tally: Tally, cups: tuple[int, ...]) -> Tail:
    """For cups of these sizes. Unless they can be special, they may be given as one."""
    spread = reduce(combined, (spread_of(tally, dice) for dice in cups), [1.0])
    return list(accumulate(reversed(spread)))[::-1]


def pooled(tally: Tally, cups: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted(filter(None, cups))) if tally.special_cups else (sum(cups),)


def combined(one: Spread, other: Spread) -> list[float]:
    """The spread of the sum."""
    total = [0.0] * (len(one) + len(other) - 1)
    for start, chance in enumerate(other):
        for count, share in enumerate(one, start):
            total[count] += chance * share
    return total


def chance_in(tail: Tail, needed: int) -> float:
    return 1.0 if needed <= 0 else tail[needed] if needed < len(tail) else 0.0


def chance_of_sum(spread: Spread, tail: Tail, needed: int) -> float:
    """That two independent counts come to at least `needed`."""
    if needed <= 0:
        return 1.0
    least = max(0, needed - len(tail) + 1)
    helped: float = sum(map(mul, spread[least:needed], tail[needed - least : 0 : -1]))
    return helped + sum(spread[needed:])


@lru_cache(maxsize=4096)
def chance_with_backers(
    needed: int, tally: Tally, cups: tuple[int, ...], backers: int, trust: float
) -> float:
    """That these cups count `needed`, if each backer holds one sure die with that `trust`."""
    chance = 0.0
    for sure in range(backers + 1):
        rest = cups if tally.special_cups else (max(cups[0] - sure, 0),)
        likelihood = comb(backers, sure) * trust**sure * (1 - trust) ** (backers - sure)
        chance += likelihood * chance_in(tail_of(tally, rest), needed - sure)
    return chance
