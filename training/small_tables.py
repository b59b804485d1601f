"""Solving two dice against one, and two each, by CFR+ over arrays.

Our seat makes a few bids at most and then calls, which keeps the tree finite and the table small.
It is solved against a rival who remembers everything and may bid anything legal.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from cachito_bots.probability.cups import all_cups
from cachito_bots.trained.solved import Table, bid_key
from cachito_rules import Bid, Round, call_tally, legal_raises

from .duels import Array

RAREST_MOVE = 0.025
# The rival is taken to make every bid at least this often, so that odd bids get a sound answer.
TREMBLE = 2e-4


@dataclass
class Level:
    """Every history of one length. Each list of moves is its parent's, side by side."""

    histories: list[tuple[Bid, ...]]
    parents: Array
    by_last_bid: list[tuple[Array, Array]]
    """The histories that end in one bid, and its truth by our cup and the rival's."""
    mover: int
    """0 for our seat."""


def _levels(
    opening: Round, us: int, our_bids: int, cups: list[list[tuple[int, ...]]]
) -> list[Level]:
    @cache
    def raises(last: Bid | None, is_ours: bool) -> list[Bid]:
        offers = legal_raises(opening.after_bid(last) if last else opening)
        spare = opening.total_dice if not is_ours else 0 if last else 1
        return [
            Bid(quantity, each.face)
            for each in offers
            for quantity in range(each.minimum_quantity, each.maximum_quantity + 1)[: spare + 1]
        ]

    @cache
    def truth(bid: Bid) -> Array:
        tally = call_tally(opening.after_bid(bid), "dudo")
        ours, theirs = (list(map(tally.of, each)) for each in cups)
        return np.array(np.add.outer(ours, theirs) >= bid.quantity, np.float32)

    levels = [Level([()], np.zeros(0, int), [], mover=us)]
    while len(levels) <= 2 * our_bids + us:
        above = levels[-1]
        grown = [
            (at, (*heard, bid))
            for at, heard in enumerate(above.histories)
            for bid in raises(heard[-1] if heard else None, above.mover == 0)
        ]
        ending: dict[Bid, list[int]] = {}
        for at, (_, heard) in enumerate(grown):
            ending.setdefault(heard[-1], []).append(at)
        groups = [(np.array(each), truth(bid)) for bid, each in ending.items()]
        parents = np.array([at for at, _ in grown])
        levels.append(Level([heard for _, heard in grown], parents, groups, 1 - above.mover))
    return levels


class _Choices:
    """At one level, a number by cup: for a dudo at each history, and for each raise from it."""

    def __init__(self, level: Level, below: Level | None, cups: int) -> None:
        self.parents = below.parents if below else np.zeros(0, int)
        self.dudo = np.zeros((len(level.histories), cups), np.float32)
        self.raises = np.zeros((len(self.parents), cups), np.float32)
        self._may_call = bool(level.by_last_bid)
        self._with_raises, self._starts = np.unique(self.parents, return_index=True)

    def summed(self, of_raises: Array) -> Array:
        sums = np.zeros((len(self.dudo), of_raises.shape[1]), np.float32)
        if len(of_raises):
            sums[self._with_raises] = np.add.reduceat(of_raises, self._starts)
        return sums

    def shares(self) -> tuple[Array, Array]:
        dudo, raises = self.dudo + 1e-12 * self._may_call, self.raises + 1e-15
        totals = dudo + self.summed(raises)
        return dudo / totals, raises / totals[self.parents]


def solve(opening: Round, us: int, our_bids: int, iterations: int) -> Table:
    """For the seat `us`. Seat 0 opens."""
    dealt = [all_cups(opening.dice_counts[seat]) for seat in (us, 1 - us)]
    levels = _levels(opening, us, our_bids, [list(each) for each in dealt])
    pairs = list(zip(levels, [*levels[1:], None], strict=True))
    regrets = [_Choices(level, below, len(dealt[level.mover])) for level, below in pairs]
    totals = [_Choices(level, below, len(dealt[0]) * (level.mover == 0)) for level, below in pairs]
    mixes = [each.shares() for each in regrets]

    def reaches(seat: int) -> list[Array]:
        found: list[Array] = [np.array([list(dealt[seat].values())], np.float32)]
        for level, choices, (_, raises) in zip(levels[:-1], regrets, mixes, strict=False):
            reach = found[-1][choices.parents]
            found.append(reach * (raises + TREMBLE * seat) if level.mover == seat else reach)
        return found

    for iteration in range(1, iterations + 1):
        for seat in (0, 1):
            other, expected = reaches(1 - seat), np.zeros((0, len(dealt[seat])), np.float32)
            for at in reversed(range(len(levels))):
                level, choices, (dudo, raises) = levels[at], regrets[at], mixes[at]
                is_own = level.mover == seat
                facing = other[at] if is_own else other[at] * dudo
                called = np.zeros((len(facing), len(dealt[seat])), np.float32)
                for which, true in level.by_last_bid:
                    wins = 1 - true if is_own else true
                    called[which] = facing[which] @ (wins if seat else wins.T)
                if not is_own:
                    expected = called + choices.summed(expected)
                    continue
                here = dudo * called + choices.summed(raises * expected)
                if level.by_last_bid:
                    choices.dudo = np.maximum(choices.dudo + called - here, 0)
                choices.raises = np.maximum(choices.raises + expected - here[choices.parents], 0)
                mixes[at], expected = choices.shares(), here
        for level, total, reach, (dudo, raises) in zip(
            levels, totals, reaches(0), mixes, strict=True
        ):
            if level.mover == 0:
                total.dudo += iteration**2 * reach * dudo
                total.raises += iteration**2 * reach[total.parents] * raises
    return _written(levels, totals, ["".join(map(str, cup)) for cup in dealt[0]])


def _written(levels: list[Level], totals: list[_Choices], cups: list[str]) -> Table:
    strategy: Table = {}
    reached = np.ones((1, len(cups)), bool)
    for level, below, total in zip(levels, levels[1:], totals, strict=False):
        reached = reached[total.parents]
        if level.mover == 0:
            dudo, raises = total.shares()
            total.dudo, total.raises = (
                dudo * (dudo >= RAREST_MOVE),
                raises * (raises >= RAREST_MOVE),
            )
            hundredths = np.rint(100 * total.shares()[1]).astype(int)
            reached &= hundredths > 0
            for at, cup in np.argwhere(reached).tolist():
                *heard, made = map(bid_key, below.histories[at])
                by_cup = strategy.setdefault(" ".join(heard), {})
                by_cup.setdefault(cups[cup], {})[made] = [int(hundredths[at, cup]) / 100]
    return strategy
