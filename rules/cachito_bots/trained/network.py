"""The small network that scores the expert's moves. training/self_play.py trains it.

Each kind of bid is described by rows of weights. A summary of all kinds then informs each one's
scores: one for each of its least raises, with and without showing dice, and one for a dudo if the
standing bid is of that kind.
"""

from collections.abc import Iterator, Mapping, Sequence
from operator import add, mul
from typing import NamedTuple

from cachito_rules import Bid, Round, Tally, Turn, next_tallies, seats_in

from ..reasoning.beliefs import Hand
from ..reasoning.bidding import Kind, bid_of
from ..reasoning.candidates import dice_to_show
from .features import RAISES_OF_A_KIND, Dice, Side, View, rows_of
from .games import Game, kinds_of_bid

_NEVER_BID = Side(0, 0, 0, 0, 0)


class Play(NamedTuple):
    """A raise with the dice that it shows or, with no bid, a dudo."""

    bid: Bid | None = None
    show: tuple[int, ...] = ()


class Network:
    def __init__(self, game: Game, stored: Mapping[str, Sequence[Sequence[int]]], scale: int):
        # Few values are different, so they share their floats.
        floats = {each: each / scale for rows in stored.values() for row in rows for each in row}
        self._weights = {
            name: [tuple(map(floats.__getitem__, row)) for row in rows]
            for name, rows in stored.items()
        }
        self._kinds = kinds_of_bid(game.opening(game.deals()[0]))
        self._shows = game.rules.show_dice != "never"

    def scores(
        self, now: Round, turn: Turn, said: Sequence[Bid], cup: tuple[int, ...]
    ) -> dict[Play, float]:
        """The logarithm of each move's probability, but for a constant. All are legal in `turn`."""
        tallies, width = next_tallies(now), len(self._weights["summary"])
        views = list(self._views(now, turn, said, cup))
        standing = self._kinds.index((said[-1].face, said[-1].zhai)) if said else 0
        sums = [self._summed(view) for view, _ in views]
        first = [[each if each > 0 else 0.0 for each in kind[:width]] for kind in sums]
        context = self._through("summary", [*map(sum, zip(*first, strict=True)), *first[standing]])

        scores: dict[Play, float] = {}
        for kind, (view, quantities), own in zip(self._kinds, views, sums, strict=True):
            may_call = bool(said) and view.kind == standing
            if not (quantities or may_call):
                continue
            second = [each if each > 0 else 0.0 for each in map(add, own[width:], context)]
            third = [each if each > 0 else 0.0 for each in self._through("hidden", second)]
            *raises, dudo = self._through("scores", third)
            may_show = self._shows and turn.may_show
            show = dice_to_show(now, Hand(cup), tallies[kind]) if may_show else ()
            for at, quantity in enumerate(quantities):
                scores[Play(bid := bid_of(quantity, *kind))] = raises[at]
                if show:
                    scores[Play(bid, show)] = raises[RAISES_OF_A_KIND + at]
            if may_call:
                scores[Play()] = dudo
        return scores

    def _views(
        self, now: Round, turn: Turn, said: Sequence[Bid], cup: tuple[int, ...]
    ) -> Iterator[tuple[View, range]]:
        """Each kind of bid, with the quantities that it may choose from."""
        own, rival = (_sides(said[-back::-2] if len(said) >= back else ()) for back in (2, 1))
        legal: dict[Kind, range] = {
            (each.face, zhai): range(each.minimum_quantity, each.maximum_quantity + 1)
            for zhai, offers in ((None, turn.raises), (True, turn.zhai_raises or ()))
            for each in offers
        }
        tallies, seats = next_tallies(now), (turn.seat, sum(seats_in(now)) - turn.seat)
        for index, kind in enumerate(self._kinds):
            sides = own.get(kind[0], _NEVER_BID), rival.get(kind[0], _NEVER_BID)
            allowed, tally = legal.get(kind, range(0)), tallies[kind]
            fresh = max(allowed.start, sides[0].quantity + 1, sides[1].quantity + 1)
            quantities = range(fresh, allowed.stop)[:RAISES_OF_A_KIND]
            counts = len(tally.faces) - 1, tally.of(cup), fresh if quantities else 0
            dice = _dice(now, seats[0], tally), _dice(now, seats[1], tally)
            yield View(len(said), index, *counts, *dice, *sides), quantities

    def _summed(self, view: View) -> list[float]:
        rows, _ = rows_of(view, self._shows, lambda n, most: 0 if n < 0 else min(n, most))
        return list(map(sum, zip(*map(self._weights["rows"].__getitem__, rows), strict=True)))

    def _through(self, layer: str, values: Sequence[float]) -> list[float]:
        return [sum(map(mul, row, values)) for row in self._weights[layer]]


def _dice(now: Round, seat: int, tally: Tally) -> Dice:
    total, shown = now.dice_counts[seat], now.shown_by(seat)
    return Dice(total, total - len(shown), sum(map(shown.count, tally.faces)))


def _sides(latest_first: Sequence[Bid]) -> dict[int, Side]:
    sides: dict[int, Side] = {}
    for age, bid in enumerate(latest_first, 1):
        latest = sides.get(bid.face) or Side(0, bid.quantity, age, 0, int(bool(bid.zhai)))
        sides[bid.face] = latest._replace(times=latest.times + 1, led=int(age == len(latest_first)))
    return sides
