"""Whose turn it is, and which moves are legal now."""

from dataclasses import dataclass

from ..chapters.calls import Call, check_call
from ..chapters.paso import check_paso
from ..chapters.raising import Raise, is_past_limit, judge_bid, raises_in
from ..chapters.rounds import Round
from ..values.bids import Bid
from ..values.limits import MAX_BIDS
from ..values.pickling import unpickles_older
from ..values.refusals import Violation
from ..values.seats import seats_with_dice, winner_of
from .moves import Move


@unpickles_older
@dataclass(frozen=True, slots=True)
class Turn:
    """The seat to bid and what it may do, and the seats that may call now."""

    seat: int
    raises: tuple[Raise, ...]
    dudo_seats: tuple[int, ...]
    calza_seats: tuple[int, ...]
    may_paso: bool = False
    may_reverse: bool = False
    wild_faces: tuple[int, ...] = ()


def turn_in(round_: Round) -> Turn:
    return Turn(
        round_.seat_to_move,
        raises_now(round_),
        _callers(round_, "dudo"),
        _callers(round_, "calza"),
        round_.rules.paso and check_claim(round_, round_.seat_to_move, None) is None,
        _check_reverse(round_) is None,
        round_.wild_faces,
    )


def raises_now(round_: Round) -> tuple[Raise, ...]:
    return () if _must_call(round_) else raises_in(round_, round_.rules)


def check_move(round_: Round, move: Move) -> Violation | None:
    """What is wrong with `move`, or None if it is legal."""
    counts, seat = round_.dice_counts, move.seat
    if winner_of(counts) is not None:
        return Violation("game_over")
    if seat >= len(counts):
        return Violation("no_such_seat")
    if not counts[seat]:
        return Violation("seat_is_out")
    if move.round is not None and move.round != round_.number:
        return Violation("round_has_changed")
    if move.action == "forfeit":
        return None
    if move.action == "bid" or move.action == "paso":
        return check_claim(round_, seat, move.bid, move.reverse)

    assert move.cups is not None
    if round_.last_bid is None:
        return Violation("nothing_to_call")
    if violation := _check_guards(round_, move) or check_call(round_, move.action, seat):
        return violation
    if tuple(map(len, move.cups)) != counts:
        return Violation("cups_do_not_match")
    return None


def check_claim(
    round_: Round, seat: int, bid: Bid | None, reverse: bool = False
) -> Violation | None:
    """What is wrong with a bid or, with no `bid`, a paso."""
    if seat != round_.seat_to_move:
        return Violation("out_of_turn")
    if _must_call(round_):
        return Violation("must_call")
    if bid is None:
        return check_paso(round_)
    if reverse and (violation := _check_reverse(round_)):
        return violation
    return judge_bid(bid, round_, round_.rules)


def _must_call(round_: Round) -> bool:
    return round_.bids_made >= MAX_BIDS or is_past_limit(round_.bids_made, round_.rules)


def _check_reverse(round_: Round) -> Violation | None:
    if round_.rules.direction == "fixed":
        return _NO_REVERSING
    return _TOO_LATE_TO_REVERSE if round_.last_bid else None


_NO_REVERSING = Violation("cannot_reverse", condition="not_played")
_TOO_LATE_TO_REVERSE = Violation("cannot_reverse", condition="not_opening")


def _check_guards(round_: Round, call: Move) -> Violation | None:
    """Whether a call would hit something other than the bid that it names."""
    last = round_.standing
    if call.action == "dudo" and round_.passer is not None:
        names_a_bid = call.bid is not None or call.bidder is not None
        return Violation("bid_has_changed", condition="paso") if names_a_bid else None
    if call.bid is not None and call.bid != last.bid:
        return Violation("bid_has_changed", call.bid, last.bid)
    if call.bidder is not None and call.bidder != last.seat:
        return Violation("bid_has_changed", call.bid, last.bid, condition="bidder")
    return None


def _callers(round_: Round, call: Call) -> tuple[int, ...]:
    if round_.last_bid is None:
        return ()
    seats = seats_with_dice(round_.dice_counts)
    return tuple(seat for seat in seats if check_call(round_, call, seat) is None)
