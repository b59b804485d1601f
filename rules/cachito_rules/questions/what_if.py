"""What would a call in this round count, and cost? For those who look ahead."""

from collections.abc import Mapping

from ..mechanics.calls import CALLS, Call
from ..mechanics.counting import Tally, tallies_after, tally_for
from ..mechanics.rounds import Round
from ..mechanics.stakes import Stakes, price_call, price_concession, price_paso
from ..values.arguments import check_choice, check_seat, check_type
from ..values.seats import require_dice, require_seat


def call_tally(round_: Round, call: Call) -> Tally:
    """How dice would be counted if `call` were made now. Its `of(cup)` counts one cup."""
    check_type("round", round_, Round)
    check_choice("call", call, CALLS)
    return tally_for(round_, call)


def next_tallies(round_: Round) -> Mapping[tuple[int, bool | None], Tally]:
    """For each face and zhai (`True` or `None`): how such a bid, made next, would be counted."""
    check_type("round", round_, Round)
    return tallies_after(round_)


def counted_faces(round_: Round, call: Call) -> tuple[int, ...]:
    """The faces that count toward the standing bid if `call` is made now."""
    return call_tally(round_, call).faces


def call_stakes(round_: Round, call: Call, caller: int, count: int) -> Stakes:
    """What each seat would lose or gain if `caller` made this `call` on the standing bid.

    `count` is how many dice the cups then turn out to hold for that bid.
    """
    _check_caller(round_, caller)
    check_choice("call", call, CALLS)
    if type(count) is not int:
        raise TypeError(f"count must be an int, not {type(count).__name__}")
    if count < 0:
        raise ValueError(f"count cannot be negative, and is {count}")
    return price_call(round_, call, caller, count)


def paso_stakes(round_: Round, caller: int, paso_is_true: bool) -> Stakes:
    """What each seat would lose or gain if `caller` doubted the paso that stands."""
    _check_caller(round_, caller)
    check_type("paso_is_true", paso_is_true, bool)
    return price_paso(round_, caller, paso_is_true)


def concession_stakes(round_: Round) -> Stakes:
    """What each seat would lose if the seat that must answer a double gave the round up."""
    check_type("round", round_, Round)
    return price_concession(round_)


def _check_caller(round_: Round, caller: int) -> None:
    check_type("round", round_, Round)
    check_seat("caller", caller)
    require_seat(round_.dice_counts, caller, "caller")
    require_dice(round_.dice_counts, caller, "caller")
