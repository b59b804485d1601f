"""What one seat makes of the other cups, given how their holders have bid."""

from collections.abc import Sequence
from itertools import pairwise
from operator import mul

from cachito_rules import Bid, Round

from .dice import Cups, Faces, Spread, chance_of_at_least, combined, cups_of
from .talk import Counting, Talk, is_duel

# These bound the work of a move. A cup with more possibilities is stood for by a sample.
_MOST_CUPS_IN_A_DUEL = 252
_MOST_CUPS_AT_A_TABLE = 126
_MOST_SEATS_READ = 5
_BIDS_REMEMBERED = 30

# The share of bids that are taken to say nothing of the cup.
_BLUFFED_OPENINGS = 0.2
_BLUFFED_RAISES = 0.05


class Beliefs:
    def __init__(self, steps: Sequence[Round], cup: Sequence[int], bids_read: int) -> None:
        """`steps` is the round before each of its bids and pasos, and then as it is now."""
        now = self._now = steps[-1]
        self.seat, self._cup = now.seat_to_move, cup
        self.is_duel = is_duel(now)
        self.counting = Counting()
        self._weights: dict[int, list[float]] = {}
        self._spreads: dict[tuple[Faces, int | None], tuple[Spread, int]] = {}

        recent = steps[-_BIDS_REMEMBERED - 1 :]
        bids = [
            (before, after.standing) for before, after in pairwise(recent) if after.passer is None
        ]
        self.talk = Talk.of(now, [bid for _, bid in bids])
        if now.last_bid and not now.has_record:
            self.talk = Talk.of(now, [now.last_bid])
            if bids_read:
                self._read_lone_bid(now)
        rivals_bids = [at for at, (_, bid) in enumerate(bids) if bid.seat != self.seat]
        for at in rivals_bids[::-1][:bids_read]:
            before, made = bids[at]
            if made.seat in self._weights or len(self._weights) < _MOST_SEATS_READ:
                talk = Talk(before, self.talk.said[:at])
                self._read(talk, made.bid, talk.least_raises())

    def cups(self, seat: int) -> Cups:
        most = _MOST_CUPS_IN_A_DUEL if self.is_duel else _MOST_CUPS_AT_A_TABLE
        return cups_of(self._now.dice_counts[seat], most)

    def weights(self, seat: int) -> list[float]:
        """The chance of each of the seat's `cups`."""
        return self._weights.get(seat) or self.cups(seat).prior

    def held(self, faces: Faces) -> int:
        return sum(map(self._cup.count, faces))

    def chance(self, quantity: int, faces: Faces, without: int | None = None) -> float:
        """That at least `quantity` dice count, leaving out one rival's cup if need be."""
        if (faces, without) not in self._spreads:
            self._spreads[faces, without] = self._spread(faces, without)
        spread, unread = self._spreads[faces, without]
        needed = quantity - self.held(faces)
        if not unread:
            return sum(spread[max(needed, 0) :])
        return sum(
            share * chance_of_at_least(needed - hits, unread, len(faces))
            for hits, share in enumerate(spread)
        )

    def _spread(self, faces: Faces, without: int | None) -> tuple[Spread, int]:
        """Over the cups that were read, and how many dice the other rivals have."""
        counts = self._now.dice_counts
        spread: Spread = [1.0]
        unread = sum(counts) - counts[self.seat] - (0 if without is None else counts[without])
        for seat, weights in self._weights.items():
            if seat != without:
                own = self.cups(seat).spread(faces, weights)
                spread = combined(spread, own) if len(spread) > 1 else own
                unread -= counts[seat]
        return spread, unread

    def _read(self, talk: Talk, bid: Bid, quantities: dict[int, int]) -> None:
        seat = talk.round.seat_to_move
        quantities = quantities | {bid.face: bid.quantity}
        replies = self.counting.replies(talk, self.cups(seat), quantities)
        weights = self.weights(seat)
        honest = list(map(mul, weights, replies.raise_(list(quantities).index(bid.face))))
        # An unlikely bid is the more likely to have been a bluff.
        bluffed = (_BLUFFED_RAISES if talk.round.last_bid else _BLUFFED_OPENINGS) / len(quantities)
        scale = 1 / (sum(honest) + bluffed)
        pairs = zip(honest, weights, strict=True)
        self._weights[seat] = [(fit + bluffed * weight) * scale for fit, weight in pairs]

    def _read_lone_bid(self, now: Round) -> None:
        """With no record, take the bid to have been chosen among others as hard to make."""
        last = now.standing
        opening = now.before_any_bid()._replace(starter=last.seat)
        counted = self.counting.next_bid(opening)
        per_side = last.bid.quantity / len(counted[last.bid.face])
        rivals = {face: max(1, round(per_side * len(faces))) for face, faces in counted.items()}
        self._read(Talk(opening, ()), last.bid, rivals)
