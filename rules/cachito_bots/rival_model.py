"""How a rival is taken to choose: in proportion to weights that follow from its cup."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from cachito_rules import FACES

from .dice import Cups, Faces, chance_with_backers


class Habits(NamedTuple):
    """Tuned in the arena, on seeds from a million up and against all the fixed rivals."""

    taste_for_safe_bids: float
    taste_for_own_faces: float
    taste_for_sure_calls: float
    eagerness_to_call: float
    patience: float
    """How far good raises put a rival off calling. In a duel a raise comes straight back."""
    trust: float
    """How often a rival takes another seat's bid for one sure die of that face."""


IN_A_DUEL = Habits(9.0, 0.7, 10.0, 0.6, patience=0.2, trust=0.32)
AT_A_TABLE = Habits(12.0, 0.5, 10.0, 0.6, patience=0.75, trust=0.6)


class Claim(NamedTuple):
    """A bid as a rival weighs it."""

    quantity: int
    faces: Faces
    backers: int
    """How many other seats have bid its face in this round."""


class Replies:
    """For each cup, the chance of a dudo on the `standing` claim, and of each of the `raises`."""

    __slots__ = ("_cups", "_habits", "_raises", "_shares", "_unseen", "dudo")

    def __init__(
        self,
        cups: Cups,
        unseen: int,
        habits: Habits,
        standing: Claim | None,
        raises: tuple[Claim, ...],
    ) -> None:
        self._cups, self._unseen, self._habits, self._raises = cups, unseen, habits, raises
        if not raises:
            self.dudo = self._shares = array("f", [1.0] * len(cups.prior))
            return
        totals = list(map(sum, zip(*map(self._weights, raises), strict=True)))
        doubts: Sequence[float] = [0.0] * len(totals)
        if standing:
            patience = habits.patience
            urges = cups.by_matches(
                standing.faces, _urges_to_call(cups.dice, unseen, standing, habits)
            )
            doubts = [urge * total**patience for urge, total in zip(urges, totals, strict=True)]
        shares = [1 / (total + doubt) for total, doubt in zip(totals, doubts, strict=True)]
        # Packed, as thousands are cached.
        self._shares = array("f", shares)
        self.dudo = array("f", list(map(mul, doubts, shares)))

    def raise_(self, index: int) -> list[float]:
        return list(map(mul, self._weights(self._raises[index]), self._shares))

    def _weights(self, claim: Claim) -> Sequence[float]:
        urges = _urges_to_bid(self._cups.dice, self._unseen, claim, self._habits)
        return self._cups.by_matches(claim.faces, urges)


replies_of = lru_cache(maxsize=2048)(Replies)


def _chances(dice: int, unseen: int, claim: Claim, habits: Habits) -> list[float]:
    """The claim's chance as the rival sees it, for each number of its own dice that count."""
    sides = len(claim.faces)
    return [
        chance_with_backers(claim.quantity - held, unseen, sides, claim.backers, habits.trust)
        for held in range(dice + 1)
    ]


@lru_cache(maxsize=4096)
def _urges_to_bid(dice: int, unseen: int, claim: Claim, habits: Habits) -> list[float]:
    usual = dice * len(claim.faces) / len(FACES)
    return [
        exp(
            habits.taste_for_safe_bids * (chance - 0.5)
            + habits.taste_for_own_faces * (held - usual)
        )
        for held, chance in enumerate(_chances(dice, unseen, claim, habits))
    ]


@lru_cache(maxsize=2048)
def _urges_to_call(dice: int, unseen: int, claim: Claim, habits: Habits) -> list[float]:
    return [
        exp(habits.taste_for_sure_calls * (0.5 - chance) + habits.eagerness_to_call)
        for chance in _chances(dice, unseen, claim, habits)
    ]
