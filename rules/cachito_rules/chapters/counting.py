"""What a cup counts toward a bid. Calls, odds, sentences and computer players all ask here."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from .calls import Call
from .rounds import Round
from .scoring import players_in


class Tally(NamedTuple):
    """How dice count toward one bid, in one call."""

    face: int
    faces: tuple[int, ...]
    """The bid's face, and any that is wild for this count."""

    def of(self, cup: Sequence[int]) -> int:
        """What a whole cup counts."""
        return sum(map(cup.count, self.faces))

    def wilds_in(self, cup: Sequence[int]) -> int:
        return self.of(cup) - cup.count(self.face)


def is_siciliana(round_: Round, call: Call) -> bool:
    return (
        round_.rules.siciliana
        and call == "dudo"
        and round_.bids_made == 1
        and round_.passer is None
        and not round_.palifico
        and players_in(round_.dice_counts) > 2
    )


def tally_for(round_: Round, call: Call) -> Tally:
    """How the standing bid is counted if `call` is made now."""
    wilds = () if is_siciliana(round_, call) else round_.wild_faces
    return _tally(round_.standing.bid.face, wilds)


@cache
def _tally(face: int, wilds: tuple[int, ...]) -> Tally:
    return Tally(face, tuple(sorted({face, *wilds})))
