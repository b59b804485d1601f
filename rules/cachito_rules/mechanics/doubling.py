"""Doubling: a dudo at twice the stakes, which the bidder must accept, concede or double again."""

from ..values.violations import Violation
from .calls import check_call
from .rounds import Round


def check_double(round_: Round, seat: int) -> Violation | None:
    """What keeps a seat that has dice from doubling, or None if it may."""
    rules, doubles = round_.rules, round_.doubles
    if not rules.has_doubling:
        condition = "not_played"
    elif round_.last_bid is None:
        condition = "no_bid"
    elif round_.passer is not None:
        condition = "paso"
    elif seat != round_.seat_to_move if doubles else check_call(round_, "dudo", seat):
        condition = "not_yours"
    elif len(doubles) >= rules.doubling:
        condition = "limit"
    else:
        return None
    return Violation("cannot_double", condition=condition)


def check_answer(round_: Round, seat: int, is_an_answer: bool) -> Violation | None:
    """While an answer is due, only that may be made. At any other time, it may not."""
    if not round_.doubles:
        return Violation("nothing_to_answer") if is_an_answer else None
    if seat != round_.seat_to_move:
        return Violation("out_of_turn")
    return None if is_an_answer else Violation("must_answer")
