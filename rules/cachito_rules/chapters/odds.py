"""The chance that a bid is true, over the dice that one cannot see."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..values.arguments import as_faces
from ..values.bids import Bid
from ..values.limits import FACES
from ..values.refusals import ContradictionError
from .calls import CALLS
from .counting import Tally, tally_for
from .rounds import Round

# For each count from none upward: the chances of at least that, and of exactly that.
_Table = Sequence[tuple[float, float]]


@dataclass(frozen=True, slots=True)
class Odds:
    """The chances that the count reaches the bid (it survives dudo), and equals it (calza)."""

    bid: Bid
    at_least: float
    exactly: float


class Chances:
    """The chances of any bid at one table, given the dice in sight."""

    def __init__(self, table: Round, known_dice: Iterable[int]) -> None:
        self._known = as_faces("known_dice", known_dice)
        self._unseen = table.total_dice - len(self._known)
        if self._unseen < 0:
            detail = f"{len(self._known)} dice are known, but total_dice is {table.total_dice}."
            raise ContradictionError("too_many_dice", detail, ("known_dice",))

    def of(self, made: Round, bids: Iterable[Bid]) -> list[Odds]:
        """The odds of `bids`, each of which differs from the one just `made` only in quantity."""
        in_dudo, in_calza = (self._table(tally_for(made, call)) for call in CALLS)
        return [
            Odds(
                bid,
                in_dudo[bid.quantity][0] if bid.quantity < len(in_dudo) else 0.0,
                in_calza[bid.quantity][1] if bid.quantity < len(in_calza) else 0.0,
            )
            for bid in bids
        ]

    def _table(self, tally: Tally) -> _Table:
        return [(1.0, 0.0)] * tally.of(self._known) + _chances(self._unseen, len(tally.faces))


@lru_cache(maxsize=64)
def _chances(dice: int, counting_sides: int) -> list[tuple[float, float]]:
    """For each number of hits, the chances of at least and of exactly that many.

    Rolls are counted in integers and divided once, so no rounding builds up.
    """
    rolls = rolls_with_at_least = len(FACES) ** dice
    other_sides = len(FACES) - counting_sides
    rolls_with_exactly = other_sides**dice
    chances = []
    for hits in range(dice + 1):
        chances.append((rolls_with_at_least / rolls, rolls_with_exactly / rolls))
        rolls_with_at_least -= rolls_with_exactly
        # The next binomial term follows from this one, and the division leaves no remainder.
        rolls_with_exactly *= (dice - hits) * counting_sides
        rolls_with_exactly //= (hits + 1) * other_sides
    return chances
