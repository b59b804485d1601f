"""Whether a seat may bid, pass or double now."""

from ..values.history import HistoryEntry
from ..values.violations import Violation
from .doubling import check_answer, check_double
from .paso import check_paso
from .raising import judge_bid, must_call
from .rounds import Round
from .showing import check_show

_NO_REVERSING = Violation("cannot_reverse", condition="not_played")
_TOO_LATE_TO_REVERSE = Violation("cannot_reverse", condition="not_opening")


def check_claim(round_: Round, claim: HistoryEntry) -> Violation | None:
    if claim.action == "double":
        return check_double(round_, claim.seat)
    if round_.doubles:
        return check_answer(round_, claim.seat, is_an_answer=False)
    if claim.seat != round_.seat_to_move:
        return Violation("out_of_turn")
    if must_call(round_, round_.rules):
        return Violation("must_call")
    if claim.bid is None:
        return check_paso(round_)
    if claim.reverse and (violation := check_reverse(round_)):
        return violation
    if violation := judge_bid(claim.bid, round_, round_.rules):
        return violation
    return check_show(round_, claim.bid, claim.show) if claim.show else None


def check_reverse(round_: Round) -> Violation | None:
    if round_.rules.direction == "fixed":
        return _NO_REVERSING
    return _TOO_LATE_TO_REVERSE if round_.last_bid else None
