"""Which dice count toward a bid."""

from ..options.declarations import Rules
from ..values.limits import ACES, SIXES

_WILD_FACES = {"aces": (ACES,), "sixes": (SIXES,), "nothing": ()}


def wild_faces(palifico: bool, rules: Rules, wild_was_bid: bool = False) -> tuple[int, ...]:
    return () if palifico or (rules.wild_until_bid and wild_was_bid) else _WILD_FACES[rules.wild]


def with_wilds(face: int, wilds: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted({face, *wilds}))
