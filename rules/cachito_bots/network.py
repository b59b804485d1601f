"""The small network that scores the expert's moves. scripts/self_play.py trains it.

Each face is described by rows of weights. A summary of all six then informs each face's scores: one
for each of its least raises, and one for a dudo if the standing bid is on it.
"""

from collections.abc import Mapping, Sequence
from math import exp
from operator import add, mul

from cachito_rules import FACES, Bid, Round, legal_raises

from .features import RAISES_OF_A_FACE, Side, View, rows_of
from .talk import bid_of, next_tallies

_NEVER_BID = Side(0, 0, 0, 0)
# Training rewards being unpredictable. Play takes some of that back, which wins more from bluffers.
_SHARPNESS = 1.7


class Network:
    def __init__(self, stored: Mapping[str, Sequence[Sequence[int]]], scale: int) -> None:
        # Few values are different, so they share their floats.
        floats = {each: each / scale for rows in stored.values() for row in rows for each in row}
        self._weights = {
            name: [tuple(map(floats.__getitem__, row)) for row in rows]
            for name, rows in stored.items()
        }

    def mix(
        self, game: int, now: Round, said: Sequence[Bid], cup: Sequence[int]
    ) -> dict[Bid | None, float]:
        views, width = _views(game, now, said, cup), len(self._weights["summary"])
        standing = said[-1].face - 1 if said else 0
        sums = [self._summed(view) for view in views]
        first = [[each if each > 0 else 0.0 for each in face[:width]] for face in sums]
        context = self._through("summary", [*map(sum, zip(*first, strict=True)), *first[standing]])

        scores: dict[Bid | None, float] = {}
        for view, own in zip(views, sums, strict=True):
            may_call = bool(said) and view.face - 1 == standing
            if not (view.least or may_call):
                continue
            second = [each if each > 0 else 0.0 for each in map(add, own[width:], context)]
            third = [each if each > 0 else 0.0 for each in self._through("hidden", second)]
            *raises, dudo = self._through("scores", third)
            quantities = (
                range(view.least, now.total_dice + 1)[:RAISES_OF_A_FACE] if view.least else ()
            )
            scores.update(
                (bid_of(n, view.face), score) for n, score in zip(quantities, raises, strict=False)
            )
            if may_call:
                scores[None] = dudo
        best = max(scores.values())
        urges = {move: exp(_SHARPNESS * (score - best)) for move, score in scores.items()}
        total = sum(urges.values())
        return {move: urge / total for move, urge in urges.items()}

    def _summed(self, view: View) -> list[float]:
        rows, _ = rows_of(
            view, lambda value, most: 0 if value < 0 else value if value < most else most
        )
        return list(map(sum, zip(*map(self._weights["rows"].__getitem__, rows), strict=True)))

    def _through(self, layer: str, values: Sequence[float]) -> list[float]:
        return [sum(map(mul, row, values)) for row in self._weights[layer]]


def _views(game: int, now: Round, said: Sequence[Bid], cup: Sequence[int]) -> list[View]:
    own, rival = (_sides(said[-back::-2] if len(said) >= back else ()) for back in (2, 1))
    legal, tallies = (
        {each.face: each.minimum_quantity for each in legal_raises(now)},
        next_tallies(now),
    )
    table, views = (game, len(cup), now.total_dice - len(cup), len(said)), []
    for face in FACES:
        sides, tally = (own.get(face, _NEVER_BID), rival.get(face, _NEVER_BID)), tallies[face, None]
        fresh = max(legal.get(face, 0), sides[0].quantity + 1, sides[1].quantity + 1)
        least = fresh if face in legal and fresh <= now.total_dice else 0
        views.append(View(*table, face, len(tally.faces) - 1, tally.of(cup), least, *sides))
    return views


def _sides(latest_first: Sequence[Bid]) -> dict[int, Side]:
    sides: dict[int, Side] = {}
    for age, bid in enumerate(latest_first, 1):
        times, quantity, latest, _ = sides.get(bid.face, (0, bid.quantity, age, 0))
        sides[bid.face] = Side(times + 1, quantity, latest, int(age == len(latest_first)))
    return sides
