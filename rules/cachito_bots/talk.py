"""What has been bid in a round, and so which bids come into question next."""

from collections.abc import Iterable
from typing import NamedTuple

from cachito_rules import FACES, Bid, LastBid, Round, counted_faces, legal_raises

from .dice import Cups, Faces
from .rival_model import AT_A_TABLE, IN_A_DUEL, Claim, Replies, replies_of


def is_duel(round_: Round) -> bool:
    return len(round_.dice_counts) - round_.dice_counts.count(0) == 2


class Talk(NamedTuple):
    """A round, with the bids in it that are remembered: (seat, quantity, face)."""

    round: Round
    said: tuple[tuple[int, int, int], ...]

    @classmethod
    def of(cls, round_: Round, bids: Iterable[LastBid]) -> "Talk":
        return cls(round_, tuple((each.seat, each.bid.quantity, each.bid.face) for each in bids))

    def after(self, bid: Bid, reverse: bool = False) -> "Talk":
        said = (self.round.seat_to_move, bid.quantity, bid.face)
        return Talk(self.round.after_bid(bid, reverse), (*self.said, said))

    def backers(self) -> list[int]:
        """By face, how many seats have bid it, leaving out the one to move."""
        seat, counts = self.round.seat_to_move, [0] * (len(FACES) + 1)
        for _, face in {(bidder, face) for bidder, _, face in self.said if bidder != seat}:
            counts[face] += 1
        return counts

    def least_raises(self) -> dict[int, int]:
        """By face, the least legal quantity that has not been bid already."""
        made = {(quantity, face) for _, quantity, face in self.said}
        least = {}
        for offer in legal_raises(self.round):
            quantity = offer.minimum_quantity
            while (quantity, offer.face) in made:
                quantity += 1
            if quantity <= offer.maximum_quantity:
                least[offer.face] = quantity
        return least


class Counting:
    """What would count toward the next bid on each face, asked of the rules once for a move."""

    def __init__(self) -> None:
        self._known: dict[tuple[bool, Faces], dict[int, Faces]] = {}

    def next_bid(self, round_: Round) -> dict[int, Faces]:
        key = round_.last_bid is None, round_.wild_faces
        if key not in self._known:
            self._known[key] = {
                face: counted_faces(round_.after_bid(Bid(1, face)), "dudo") for face in FACES
            }
        return self._known[key]

    def replies(self, talk: Talk, cups: Cups, quantities: dict[int, int]) -> Replies:
        """How the seat to move may reply, if it weighs these `quantities` by face."""
        round_ = talk.round
        seat, counts, counted = round_.seat_to_move, round_.dice_counts, self.next_bid(round_)
        backers = talk.backers()
        raises = tuple(Claim(n, counted[face], backers[face]) for face, n in quantities.items())
        standing = None
        if round_.last_bid and round_.passer is None:
            last = round_.last_bid.bid
            standing = Claim(last.quantity, counted_faces(round_, "dudo"), backers[last.face])
        habits = IN_A_DUEL if is_duel(round_) else AT_A_TABLE
        return replies_of(cups, sum(counts) - counts[seat], habits, standing, raises)
