"""What would a call in this round count, and cost? For those who look ahead."""

from ..chapters.calls import CALLS, Call
from ..chapters.counting import Tally, tally_for
from ..chapters.rounds import Round
from ..chapters.stakes import Stakes, price_call, price_paso
from ..values.arguments import check_choice, check_seat, check_type
from ..values.seats import require_dice, require_seat


def call_tally(round_: Round, call: Call) -> Tally:
    """How each cup counts toward the standing bid if `call` is made now."""
    check_type("round", round_, Round)
    check_choice("call", call, CALLS)
    return tally_for(round_, call)


def counted_faces(round_: Round, call: Call) -> tuple[int, ...]:
    """The faces that count toward the standing bid if `call` is made now."""
    return call_tally(round_, call).faces


def call_stakes(round_: Round, call: Call, caller: int, count: int) -> Stakes:
    """What a call on the standing bid costs, if `count` dice turn out to count."""
    _check_caller(round_, caller)
    check_choice("call", call, CALLS)
    # It may be any number: a player weighs misses on both sides of a bid without bounding them.
    if type(count) is not int:
        raise TypeError(f"count must be an int, not {type(count).__name__}")
    return price_call(round_, call, caller, count)


def paso_stakes(round_: Round, caller: int, paso_is_true: bool) -> Stakes:
    """What a dudo on the standing paso costs."""
    _check_caller(round_, caller)
    check_type("paso_is_true", paso_is_true, bool)
    return price_paso(round_, caller, paso_is_true)


def _check_caller(round_: Round, caller: int) -> None:
    check_type("round", round_, Round)
    check_seat("caller", caller)
    require_seat(round_.dice_counts, caller, "caller")
    require_dice(round_.dice_counts, caller, "caller")
