"""What one seat can see of the cups. Odds, the coach and the computers all start from it."""

from collections.abc import Sequence
from typing import NamedTuple

from .counting import Tally
from .rounds import Round


class CupInSight(NamedTuple):
    """A cup, as far as somebody knows it."""

    hidden: int
    seen: tuple[int, ...]

    def toward(self, tally: Tally) -> int:
        """What its seen dice count. Only a cup all in sight can count as a whole."""
        if tally.special_cups and not self.hidden:
            return tally.of(self.seen)
        return sum(map(self.seen.count, tally.faces))


def cups_in_sight(round_: Round, seat: int | None, known: Sequence[int]) -> list[CupInSight]:
    """Each seat's cup, for a `seat` that sees the shown dice and knows these dice of its own."""
    seen = list(round_.shown or [()] * len(round_.dice_counts))
    if seat is not None:
        seen[seat] = tuple(known)
    return [CupInSight(held - len(s), s) for held, s in zip(round_.dice_counts, seen, strict=True)]
