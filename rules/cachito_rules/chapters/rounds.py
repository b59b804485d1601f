"""A round in play: the one value that a rule sees."""

from typing import TYPE_CHECKING, NamedTuple

from ..options.declarations import Rules
from ..options.rulesets import as_rules
from ..values.arguments import (
    as_dice_counts,
    as_instances,
    as_seats,
    check_integer,
    check_seat,
    check_type,
)
from ..values.bids import Bid, LastBid
from ..values.history import HistoryEntry
from ..values.limits import MAX_ROUND
from ..values.seats import DiceCounts, Standing, next_seat, require_dice, require_seat


class _Fields(NamedTuple):
    """Their positions are public, so a new one goes last."""

    rules: Rules
    dice_counts: DiceCounts
    starter: int
    palifico: bool = False
    played_with_one_die: tuple[int, ...] = ()
    number: int = 1
    has_record: bool = False
    last_bid: LastBid | None = None
    bids_made: int = 0
    wild_was_bid: bool = False
    reversed: bool = False
    passed: tuple[int, ...] = ()
    passer: int | None = None
    """The seat whose paso stands."""
    standings: tuple[Standing, ...] = ()


# What happens after the dice are rolled, and is forgotten when they are rolled again.
_SAID = ("last_bid", "bids_made", "wild_was_bid", "reversed", "passed", "passer")
_NOTHING_SAID = {name: _Fields._field_defaults[name] for name in _SAID}


class Round(_Fields):
    """All that the rules remember of a round. `current_round` gives a game's.

    Its methods look ahead without judging, so ask `current_turn` what is legal.
    """

    __slots__ = ()

    # Hidden from type checkers, which then go by the fields.
    if not TYPE_CHECKING:

        def __new__(cls, *values, **named):
            return cls._make(_checked(_Fields(*values, **named)))

        __new__.__wrapped__ = _Fields.__new__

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
        is_tamed = self.palifico or (self.wild_was_bid and self.rules.wild_until_bid)
        return () if is_tamed else self.rules.wild_faces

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
        return self._replace(**_NOTHING_SAID)

    def after_bid(self, bid: Bid, reverse: bool = False) -> "Round":
        made = LastBid(self.seat_to_move, bid)
        check_type("reverse", reverse, bool)
        tames = self.rules.wild_until_bid and bid.face in self.wild_faces
        said = made, self.bids_made + 1, self.wild_was_bid or tames, self.reversed or reverse
        # Not `_replace`, which takes twice as long: a replay does this thousands of times.
        return Round._make((*self[:_LAST_BID], *said, self.passed, None, *self[_PASSER + 1 :]))

    def after_paso(self) -> "Round":
        seat = self.seat_to_move
        return self._replace(passed=(*self.passed, seat), passer=seat)


_LAST_BID, _PASSER = map(Round._fields.index, ("last_bid", "passer"))


def after_entry(round_: Round, entry: HistoryEntry) -> Round:
    return round_.after_bid(entry.bid, bool(entry.reverse)) if entry.bid else round_.after_paso()


def _checked(given: _Fields) -> _Fields:
    counts = as_dice_counts(given.dice_counts)
    for name in ("palifico", "has_record", "wild_was_bid", "reversed"):
        check_type(name, getattr(given, name), bool)
    check_integer("number", given.number, 1, MAX_ROUND)
    check_integer("bids_made", given.bids_made, 0, MAX_ROUND)
    if given.last_bid is not None:
        check_type("last_bid", given.last_bid, LastBid)
    bidder = given.last_bid.seat if given.last_bid else None
    for name, seat in (("starter", given.starter), ("last_bid", bidder), ("passer", given.passer)):
        if seat is not None or name == "starter":
            check_seat(name, seat)
            assert seat is not None
            require_seat(counts, seat, name)
            require_dice(counts, seat, name)
    return given._replace(
        rules=as_rules(given.rules),
        dice_counts=counts,
        played_with_one_die=as_seats("played_with_one_die", given.played_with_one_die),
        passed=as_seats("passed", given.passed),
        standings=as_instances("standings", given.standings, Standing),
    )


def trusted_round(*values: object) -> Round:
    """From values that have been checked already. Those left off the end take their defaults."""
    return Round._make((*values, *_DEFAULTS[len(values) :]))


_DEFAULTS = tuple(map(Round._field_defaults.get, Round._fields))
