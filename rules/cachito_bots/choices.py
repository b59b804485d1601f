"""Every move that a player weighs, with its worth and its chance of being right."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cachito_rules import Call, Turn, counted_faces, paso_hand, paso_stakes

from .beliefs import Beliefs
from .candidates import candidate_bids
from .dice import chance_of_a_paso_hand
from .lookahead import PASSED_ON, Lookahead
from .moves import SuggestedMove, bid_move, call_move, paso_move
from .worth import CallWorth, worth_of

# At a table, a call takes on a risk that the others could have been left with.
_CALLING_AT_A_TABLE = -0.04
# A count's exact value is what the beliefs know least well.
_CALZA_CAUTION = -0.05
# What rivals are taken to do: pass without the hand, and doubt a paso.
_BLUFFED_PASOS = 0.1
_DOUBTED_PASOS = 0.75
_PASSED_ON_IN_A_DUEL = 0.6


class Choice(NamedTuple):
    move: SuggestedMove
    worth: float
    chance: float


def weigh_moves(
    beliefs: Beliefs, turn: Turn, cup: Sequence[int], looks_ahead: bool
) -> list[Choice]:
    choices = list(_bids(beliefs, turn, looks_ahead))
    caution = 0.0 if beliefs.is_duel else _CALLING_AT_A_TABLE
    if beliefs.talk.round.passer is not None:
        choices.append(_doubting_a_paso(beliefs, caution))
    elif turn.seat in turn.dudo_seats:
        choices.append(_calling(beliefs, "dudo", caution))
    if turn.seat in turn.calza_seats:
        choices.append(_calling(beliefs, "calza", caution + _CALZA_CAUTION))
    if turn.may_paso:
        choices.append(_passing(beliefs, paso_hand(cup) is not None))
    return choices


def _bids(beliefs: Beliefs, turn: Turn, looks_ahead: bool) -> Iterator[Choice]:
    round_, bids = beliefs.talk.round, candidate_bids(beliefs)
    counted = beliefs.counting.next_bid(round_)
    for reverse in (False, True) if turn.may_reverse and not beliefs.is_duel else (False,):
        if not bids:
            return
        first = beliefs.talk.after(bids[0], reverse)
        lookahead = Lookahead(beliefs, first) if looks_ahead else None
        if_called = CallWorth(first.round, "dudo", first.round.seat_to_move, beliefs.seat)
        for bid in bids:
            chance = partial(beliefs.chance, faces=counted[bid.face])
            if lookahead:
                worth = lookahead.worth(beliefs.talk.after(bid, reverse), if_called)
            else:
                worth = if_called.expected(bid.quantity, chance)
            yield Choice(bid_move(round_, bid, reverse), worth, chance(bid.quantity))


def _calling(beliefs: Beliefs, call: Call, caution: float) -> Choice:
    round_ = beliefs.talk.round
    quantity = round_.standing.bid.quantity
    chance = partial(beliefs.chance, faces=counted_faces(round_, call))
    worth = CallWorth(round_, call, beliefs.seat, beliefs.seat).expected(quantity, chance)
    return Choice(call_move(round_, call), worth + caution, chance_of_a_call(beliefs, call))


def chance_of_a_call(beliefs: Beliefs, call: Call) -> float:
    round_ = beliefs.talk.round
    quantity = round_.standing.bid.quantity
    chance = partial(beliefs.chance, faces=counted_faces(round_, call))
    return 1 - chance(quantity) if call == "dudo" else chance(quantity) - chance(quantity + 1)


def _doubting_a_paso(beliefs: Beliefs, caution: float) -> Choice:
    round_, seat = beliefs.talk.round, beliefs.seat
    assert round_.passer is not None
    dealt = chance_of_a_paso_hand(round_.dice_counts[round_.passer])
    true = dealt / (dealt + (1 - dealt) * _BLUFFED_PASOS)
    if_true, if_false = (
        worth_of(paso_stakes(round_, seat, t), round_, seat) for t in (True, False)
    )
    worth = true * if_true + (1 - true) * if_false
    return Choice(call_move(round_, "dudo"), worth + caution, 1 - true)


def _passing(beliefs: Beliefs, has_the_hand: bool) -> Choice:
    passed = beliefs.talk.round.after_paso()
    stakes = paso_stakes(passed, passed.seat_to_move, has_the_hand)
    doubted = _DOUBTED_PASOS * worth_of(stakes, passed, beliefs.seat)
    onward = (1 - _DOUBTED_PASOS) * (_PASSED_ON_IN_A_DUEL if beliefs.is_duel else PASSED_ON)
    return Choice(paso_move(beliefs.talk.round), doubted + onward, float(has_the_hand))
