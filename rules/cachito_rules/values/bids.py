"""A bid, and the situation that it is made in."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from .arguments import DerivedInt, as_integers, check_integer, check_seat, check_type
from .contradictions import ContradictionError
from .limits import ACES, MAX_BIDS, MAX_CUP_DICE, MAX_DICE, MAX_SEATS, SIXES


# No slots where a request holds many: they are read far faster if defaults can stay on the class.
@dataclass(frozen=True)
class Bid:
    """A claim that at least `quantity` dice on the table show `face`.

    Bids have no order, because bidding can loop. Judge a raise with `check_bid`.
    `zhai` is True or None: nothing is wild for a zhai bid.
    """

    quantity: int
    face: int
    zhai: bool | None = None

    def __post_init__(self) -> None:
        check_integer("quantity", self.quantity, 1, MAX_DICE)
        check_integer("face", self.face, ACES, SIXES)
        if self.zhai is not None:
            check_type("zhai", self.zhai, bool)
            object.__setattr__(self, "zhai", self.zhai or None)

    def __repr__(self) -> str:
        return f"Bid(quantity={self.quantity}, face={self.face}{', zhai=True' * bool(self.zhai)})"


shared_bid = cache(Bid)
"""For the rules' own use: there are few bids, and a reply can list them all."""


@dataclass(frozen=True, slots=True)
class LastBid:
    """The bid that stands, and the seat that made it."""

    seat: int
    bid: Bid

    def __post_init__(self) -> None:
        check_seat("seat", self.seat)
        check_type("bid", self.bid, Bid)


_ANY_TABLE = DerivedInt(MAX_DICE)


@dataclass(frozen=True)
class BidContext:
    """All that decides which bids are legal, apart from the rules.

    With no `previous` the bid opens the round. No `bidder_dice` stands for more than one.
    `bids_made` counts the round's bids, `previous` included. Only some house rules need it, or
    `dice_counts`, which also give `total_dice`.
    """

    previous: Bid | None = None
    total_dice: int = _ANY_TABLE
    palifico: bool = False
    bidder_dice: int | None = None
    bidder_played_with_one_die: bool = False
    bids_made: int | None = None
    dice_counts: tuple[int, ...] | None = None

    @property
    def has_record(self) -> bool:
        """A single question belongs to no game."""
        return False

    @property
    def doubles(self) -> tuple[int, ...]:
        """Nobody asks about a bid once the stakes have been doubled."""
        return ()

    def __post_init__(self) -> None:
        if self.previous is not None:
            check_type("previous", self.previous, Bid)
        if self.dice_counts is not None:
            self._count_the_table()
        check_integer("total_dice", self.total_dice, 1, MAX_DICE)
        check_type("palifico", self.palifico, bool)
        if self.bidder_dice is not None:
            check_integer("bidder_dice", self.bidder_dice, 1, MAX_CUP_DICE)
        check_type("bidder_played_with_one_die", self.bidder_played_with_one_die, bool)
        if self.bids_made is not None:
            check_integer("bids_made", self.bids_made, 0, MAX_BIDS)

    def _count_the_table(self) -> None:
        # `dataclasses.replace` passes the old total back, and a derived one must give way.
        said = None if isinstance(self.total_dice, DerivedInt) else self.total_dice
        counts = as_given_counts(self.dice_counts, said)
        object.__setattr__(self, "dice_counts", counts)
        if counts and said is None:
            object.__setattr__(self, "total_dice", DerivedInt(max(sum(counts), 1)))


def as_given_counts(values: Iterable[int] | None, total_dice: int | None) -> tuple[int, ...] | None:
    """Optional `dice_counts`, which must agree with any total. An empty list is absent."""
    if values is None:
        return None
    counts = as_integers("dice_counts", values, 0, MAX_CUP_DICE)
    check_integer("the number of dice_counts", len(counts), 0, MAX_SEATS)
    if counts and total_dice not in (None, sum(counts)):
        detail = f"dice_counts add up to {sum(counts)}, but total_dice is {total_dice}."
        raise ContradictionError("cups_do_not_match", detail, ("dice_counts",))
    return counts or None
