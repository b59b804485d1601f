"""A round in play: the one value that a rule sees."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ..options.declarations import Rules
from ..options.rulesets import as_rules
from ..values.arguments import (
    as_dice_counts,
    as_instances,
    as_integers,
    as_lives,
    as_seats,
    as_shown,
    as_tuple,
    check_integer,
    check_seat,
    check_type,
)
from ..values.bids import Bid, LastBid
from ..values.history import HistoryEntry
from ..values.limits import MAX_ROUND
from ..values.seats import DiceCounts, Standing, next_seat, require_dice, require_seat
from .zhai import as_made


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
    """Whether a bid has ended the round's wilds."""
    reversed: bool = False
    passed: tuple[int, ...] = ()
    passer: int | None = None
    """The seat whose paso stands."""
    standings: tuple[Standing, ...] = ()
    lives: tuple[int, ...] = ()
    """Each seat's, where they play for lives."""
    shown: tuple[tuple[int, ...], ...] = ()
    """Each seat's open dice, once any seat has some."""
    doubles: tuple[int, ...] = ()
    """The seats that have doubled the stakes, in order. While there are any, an answer is due."""
    game_id: str | None = None


# What happens after the dice are rolled, and is forgotten when they are rolled again.
_SAID = "last_bid bids_made wild_was_bid reversed passed passer shown doubles".split()  # noqa: SIM905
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
        """The seat whose turn it is."""
        if self.last_bid is None:
            return self.starter
        if self.doubles:
            return self.last_bid.seat if len(self.doubles) % 2 else self.doubles[0]
        claimant = self.last_bid.seat if self.passer is None else self.passer
        return next_seat(self.dice_counts, claimant, -1 if self.reversed else 1)

    @property
    def stakes(self) -> int:
        """What each loss is multiplied by."""
        return 1 << len(self.doubles)

    @property
    def wild_faces(self) -> tuple[int, ...]:
        """What is wild now, siciliana aside."""
        is_off = self.palifico or (self.wild_was_bid and self.rules.option_that_ends_wilds)
        return () if is_off else self.rules.wild_faces

    # These four make it a `Situation`, as a `BidContext` is.
    @property
    def previous(self) -> Bid | None:
        """The standing bid, or None before the first."""
        return self.last_bid.bid if self.last_bid else None

    @property
    def total_dice(self) -> int:
        """The dice on the table."""
        return sum(self.dice_counts)

    @property
    def bidder_dice(self) -> int:
        """The dice of the seat to move."""
        return self.dice_counts[self.seat_to_move]

    @property
    def bidder_played_with_one_die(self) -> bool:
        """Whether the seat to move has finished a round holding one die."""
        return self.seat_to_move in self.played_with_one_die

    def shown_by(self, seat: int) -> tuple[int, ...]:
        """The dice that a seat has laid open in this round."""
        if type(seat) is not int or not 0 <= seat < len(self.dice_counts):
            check_seat("seat", seat)
            require_seat(self.dice_counts, seat, "seat")
        return self.shown[seat] if self.shown else ()

    def before_any_bid(self) -> "Round":
        """The same round, as it was when the dice had just been rolled."""
        return self._replace(**_NOTHING_SAID)

    def after_bid(
        self, bid: Bid, reverse: bool = False, show: Iterable[int] | None = None
    ) -> "Round":
        """The round once the seat to move has made this bid, legal or not."""
        # By position, and not by `_replace`: a long replay does this thousands of times.
        rules, counts, starter, palifico, played, number, has_record = self[:7]
        _, bids_made, wild_was_bid, is_reversed, passed, _, standings, lives, shown = self[7:16]
        seat = self.seat_to_move
        made = LastBid(seat, bid)
        if rules.has_zhai:
            made = LastBid(seat, as_made(bid, palifico, rules))
        if reverse is not False:
            check_type("reverse", reverse, bool)
        if show is not None and (opened := as_shown(show)):
            now_open = tuple(sorted(self.shown_by(seat) + opened))
            shown = tuple(now_open if s == seat else self.shown_by(s) for s in range(len(counts)))
        if rules.option_that_ends_wilds and bid.face in self.wild_faces:
            wild_was_bid = rules.wild_until_bid or not (bids_made or self.last_bid)
        table = rules, counts, starter, palifico, played, number, has_record
        so_far = made, bids_made + 1, wild_was_bid, is_reversed or reverse, passed, None
        return tuple.__new__(Round, (*table, *so_far, standings, lives, shown, (), self.game_id))

    def after_paso(self) -> "Round":
        """The round once the seat to move has passed."""
        seat = self.seat_to_move
        return self._replace(passed=(*self.passed, seat), passer=seat)

    def after_double(self, seat: int) -> "Round":
        """The round once this seat has doubled the stakes."""
        return self._replace(doubles=(*self.doubles, seat))


def after_entry(round_: Round, entry: HistoryEntry) -> Round:
    if entry.action == "double":
        return round_.after_double(entry.seat)
    if entry.bid is None:
        return round_.after_paso()
    return round_.after_bid(entry.bid, bool(entry.reverse), entry.show)


def _checked(given: _Fields) -> _Fields:
    counts = as_dice_counts(given.dice_counts)
    for name in ("palifico", "has_record", "wild_was_bid", "reversed"):
        check_type(name, getattr(given, name), bool)
    check_integer("number", given.number, 1, MAX_ROUND)
    check_integer("bids_made", given.bids_made, 0, MAX_ROUND)
    if given.game_id is not None:
        check_type("game_id", given.game_id, str)
    if given.last_bid is not None:
        check_type("last_bid", given.last_bid, LastBid)
    bidder = given.last_bid.seat if given.last_bid else None
    for name, seat in (("starter", given.starter), ("last_bid", bidder), ("passer", given.passer)):
        if seat is not None or name == "starter":
            check_seat(name, seat)
            assert seat is not None
            require_seat(counts, seat, name)
            require_dice(counts, seat, name)
    rules, lives = as_rules(given.rules), as_lives(given.lives)
    shown = tuple(as_shown(each) or () for each in as_tuple("shown", given.shown))
    if rules.has_lives and not lives:
        lives = tuple(rules.lives * bool(held) for held in counts)
    if {len(lives), len(shown)} - {0, len(counts)}:
        raise ValueError("lives and shown must each be empty, or have an item for each seat")
    return given._replace(
        rules=rules,
        dice_counts=counts,
        played_with_one_die=as_seats("played_with_one_die", given.played_with_one_die),
        passed=as_seats("passed", given.passed),
        doubles=as_integers("doubles", given.doubles, 0, len(counts) - 1),
        standings=as_instances("standings", given.standings, Standing),
        lives=lives,
        shown=shown,
    )


def trusted_round(*values: object) -> Round:
    """From values that have been checked already. Those left off the end take their defaults."""
    return Round._make((*values, *_DEFAULTS[len(values) :]))


_DEFAULTS = tuple(map(Round._field_defaults.get, Round._fields))
