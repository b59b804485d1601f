"""A round in play: the one value that a rule sees."""

from typing import NamedTuple

from ..options.declarations import Rules
from ..values.bids import Bid, LastBid
from ..values.seats import DiceCounts, next_seat
from .counting import wild_faces


class Round(NamedTuple):
    """All that the rules remember of a round. `current_round` gives a game's.

    Its methods look ahead without judging, so ask `current_turn` what is legal.
    """

    rules: Rules
    dice_counts: DiceCounts
    starter: int
    palifico: bool = False
    played_with_one_die: tuple[int, ...] = ()
    number: int = 1
    has_record: bool = False
    # From here on, what has happened since the dice were rolled.
    last_bid: LastBid | None = None
    bids_made: int = 0
    wild_was_bid: bool = False
    reversed: bool = False
    passed: tuple[int, ...] = ()
    passer: int | None = None
    """The seat whose paso stands."""

    @property
    def standing(self) -> LastBid:
        """The last bid, where there must be one."""
        if self.last_bid is None:
            raise ValueError("nobody has bid in this round")
        return self.last_bid

    @property
    def claimant(self) -> int | None:
        """The seat that a call would challenge."""
        if self.passer is not None or self.last_bid is None:
            return self.passer
        return self.last_bid.seat

    @property
    def seat_to_move(self) -> int:
        if self.last_bid is None:
            return self.starter
        claimant = self.last_bid.seat if self.passer is None else self.passer
        return next_seat(self.dice_counts, claimant, -1 if self.reversed else 1)

    @property
    def wild_faces(self) -> tuple[int, ...]:
        """What is wild now, siciliana aside."""
        return wild_faces(self.palifico, self.rules, self.wild_was_bid)

    # These four make it a `Situation`, as a `BidContext` is.
    @property
    def previous(self) -> Bid | None:
        return self.last_bid.bid if self.last_bid else None

    @property
    def total_dice(self) -> int:
        return sum(self.dice_counts)

    @property
    def bidder_dice(self) -> int:
        return self.dice_counts[self.seat_to_move]

    @property
    def bidder_played_with_one_die(self) -> bool:
        return self.seat_to_move in self.played_with_one_die

    def before_any_bid(self) -> "Round":
        return Round._make((*self[:_TABLE_FIELDS], *_NOTHING_YET))

    def after_bid(self, bid: Bid, reverse: bool = False) -> "Round":
        # Not `_replace`, which takes twice as long: a replay does this thousands of times.
        return Round._make(
            (
                *self[:_TABLE_FIELDS],
                LastBid(self.seat_to_move, bid),
                # Without a record no rule counts the bids, and they may go on for ever.
                self.bids_made + 1 if self.has_record else 1,
                self.wild_was_bid or (self.rules.wild_until_bid and bid.face in self.wild_faces),
                self.reversed or reverse,
                self.passed,
                None,
            )
        )

    def after_paso(self) -> "Round":
        seat = self.seat_to_move
        return self._replace(passed=(*self.passed, seat), passer=seat)


_TABLE_FIELDS = Round._fields.index("last_bid")
_NOTHING_YET = tuple(Round._field_defaults[name] for name in Round._fields[_TABLE_FIELDS:])
