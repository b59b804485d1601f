"""A bid, and the situation that it is made in."""

from dataclasses import dataclass

from .arguments import check_integer, check_seat, check_type
from .limits import ACES, MAX_BIDS, MAX_CUP_DICE, MAX_DICE, SIXES
from .pickling import unpickles_older


@dataclass(frozen=True, slots=True)
class Bid:
    """A claim that at least `quantity` dice on the table show `face`.

    Bids have no order, because bidding can loop. Judge a raise with `check_bid`.
    """

    quantity: int
    face: int

    def __post_init__(self) -> None:
        quantity, face = self.quantity, self.face
        # Here and in BidContext, good values pass without a call: a batch makes thousands.
        if type(quantity) is not int or not 1 <= quantity <= MAX_DICE:
            check_integer("quantity", quantity, 1, MAX_DICE)
        if type(face) is not int or not ACES <= face <= SIXES:
            check_integer("face", face, ACES, SIXES)


@dataclass(frozen=True, slots=True)
class LastBid:
    seat: int
    bid: Bid

    def __post_init__(self) -> None:
        check_seat("seat", self.seat)
        check_type("bid", self.bid, Bid)


# No slots: a batch makes a thousand, and is read far faster if defaults can stay on the class.
@unpickles_older
@dataclass(frozen=True)
class BidContext:
    """All that decides which bids are legal, apart from the rules.

    With no `previous` the bid opens the round. No `bidder_dice` stands for more than one.
    `bids_made` counts the round's bids, `previous` included. Only some house rules need it.
    """

    previous: Bid | None = None
    total_dice: int = MAX_DICE
    palifico: bool = False
    bidder_dice: int | None = None
    bidder_played_with_one_die: bool = False
    bids_made: int | None = None

    @property
    def has_record(self) -> bool:
        """A single question belongs to no game."""
        return False

    def __post_init__(self) -> None:
        if type(self.previous) is not Bid and self.previous is not None:
            check_type("previous", self.previous, Bid)
        if type(self.total_dice) is not int or not 1 <= self.total_dice <= MAX_DICE:
            check_integer("total_dice", self.total_dice, 1, MAX_DICE)
        if self.palifico is not False:
            check_type("palifico", self.palifico, bool)
        if self.bidder_dice is not None:
            check_integer("bidder_dice", self.bidder_dice, 1, MAX_CUP_DICE)
        if self.bidder_played_with_one_die is not False:
            check_type("bidder_played_with_one_die", self.bidder_played_with_one_die, bool)
        made = self.bids_made
        if made is not None and (type(made) is not int or not 0 <= made <= MAX_BIDS):
            check_integer("bids_made", made, 0, MAX_BIDS)
