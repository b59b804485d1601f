"""Every move that a player weighs, with its worth and its chance of being right."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cachito_rules import Bid, Call, Tally, Turn, call_tally, paso_hand, paso_stakes

from .beliefs import Beliefs, Hand
from .candidates import candidate_bids, dice_to_show
from .cups import chance_of_a_paso_hand
from .lookahead import PASSED_ON, Lookahead
from .moves import SuggestedMove, bid_move, call_move, paso_move
from .talk import next_tallies
from .worth import CallWorth, worth_of

# Looking ahead is most of the work, so it is kept for this many of the safest bids.
_FOLLOWED_IN_A_DUEL = 4
_FOLLOWED_AT_A_TABLE = 2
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
    hand: Hand | None = None
    """With a bid: what the player knows of its cup once it has made it."""


def weigh_moves(beliefs: Beliefs, turn: Turn, looks_ahead: bool) -> list[Choice]:
    choices = list(_bids(beliefs, turn, looks_ahead))
    caution = 0.0 if beliefs.is_duel else _CALLING_AT_A_TABLE
    if beliefs.round.passer is not None:
        choices.append(_doubting_a_paso(beliefs, caution))
    elif turn.seat in turn.dudo_seats:
        choices.append(_calling(beliefs, "dudo", caution))
    if turn.seat in turn.calza_seats:
        choices.append(_calling(beliefs, "calza", caution + _CALZA_CAUTION))
    if turn.may_paso:
        choices.append(_passing(beliefs))
    return choices


class _Plan(NamedTuple):
    bid: Bid
    tally: Tally
    hand: Hand
    show: tuple[int, ...] = ()


def _plans(beliefs: Beliefs, turn: Turn) -> Iterator[_Plan]:
    round_, tallies = beliefs.round, next_tallies(beliefs.round)
    for bid in candidate_bids(beliefs.talk, turn, tallies):
        tally = tallies[bid.face, bid.zhai]
        yield _Plan(bid, tally, beliefs.hand)
        if turn.may_show and (show := dice_to_show(round_, beliefs.hand, tally)):
            seen = round_.shown_by(beliefs.seat) + show
            yield _Plan(bid, tally, Hand(seen, round_.bidder_dice - len(seen)), show)


def _bids(beliefs: Beliefs, turn: Turn, looks_ahead: bool) -> Iterator[Choice]:
    round_, plans = beliefs.round, list(_plans(beliefs, turn))
    followed = _FOLLOWED_IN_A_DUEL if beliefs.is_duel else _FOLLOWED_AT_A_TABLE
    for reverse in (False, True) if turn.may_reverse and not beliefs.is_duel else (False,):
        if not plans:
            return
        first = round_.after_bid(plans[0].bid, reverse)
        rival = first.seat_to_move
        if_called = CallWorth(first, "dudo", rival, beliefs.seat)
        lookahead = Lookahead(beliefs, rival, if_called)
        at_leasts = [_chance(beliefs, plan.tally, plan.hand, rival) for plan in plans]
        chances = [
            at_least(plan.bid.quantity) for plan, at_least in zip(plans, at_leasts, strict=True)
        ]
        if not looks_ahead:
            for (bid, _, hand, show), at_least, chance in zip(
                plans, at_leasts, chances, strict=True
            ):
                worth = if_called.expected(bid.quantity, at_least)
                yield Choice(bid_move(round_, bid, reverse, show), worth, chance, hand)
            continue
        risks = [
            lookahead.risk(bid.quantity, tally, chance, sum(map(show.count, tally.faces)))
            for (bid, tally, _, show), chance in zip(plans, chances, strict=True)
        ]
        # Those as safe as the last one followed are too, or low faces would be favoured.
        riskiest = sorted(risks)[:followed][-1] + 1e-9
        for (bid, tally, hand, show), risk, chance in zip(plans, risks, chances, strict=True):
            if risk <= riskiest:
                worth = lookahead.worth(beliefs.talk.after(bid, reverse, show or None), tally, hand)
                yield Choice(bid_move(round_, bid, reverse, show), worth, chance, hand)


def _chance(beliefs: Beliefs, tally: Tally, hand: Hand, rival: int) -> Callable[[int], float]:
    theirs = beliefs.spread(rival, tally)
    return partial(beliefs.chance, tally=tally, hand=hand, rival=rival, theirs=theirs)


def _calling(beliefs: Beliefs, call: Call, caution: float) -> Choice:
    round_ = beliefs.round
    last = round_.standing
    chance = _chance(beliefs, call_tally(round_, call), beliefs.hand, last.seat)
    worth = CallWorth(round_, call, beliefs.seat, beliefs.seat).expected(last.bid.quantity, chance)
    right = chance_of_a_call(call, last.bid.quantity, chance)
    return Choice(call_move(round_, call), worth + caution, right)


def chance_of_a_call(call: Call, quantity: int, at_least: Callable[[int], float]) -> float:
    return 1 - at_least(quantity) if call == "dudo" else at_least(quantity) - at_least(quantity + 1)


def _doubting_a_paso(beliefs: Beliefs, caution: float) -> Choice:
    round_, seat = beliefs.round, beliefs.seat
    assert round_.passer is not None
    dealt = chance_of_a_paso_hand(round_.dice_counts[round_.passer])
    true = dealt / (dealt + (1 - dealt) * _BLUFFED_PASOS)
    if_true, if_false = (
        worth_of(paso_stakes(round_, seat, t), round_, seat) for t in (True, False)
    )
    worth = true * if_true + (1 - true) * if_false
    return Choice(call_move(round_, "dudo"), worth + caution, 1 - true)


def _passing(beliefs: Beliefs) -> Choice:
    passed, hand = beliefs.round.after_paso(), beliefs.hand
    true = (
        chance_of_a_paso_hand(passed.dice_counts[beliefs.seat])
        if hand.unseen
        else float(bool(paso_hand(hand.seen)))
    )
    if_true, if_false = (
        worth_of(paso_stakes(passed, passed.seat_to_move, t), passed, beliefs.seat)
        for t in (True, False)
    )
    doubted = _DOUBTED_PASOS * (true * if_true + (1 - true) * if_false)
    onward = (1 - _DOUBTED_PASOS) * (_PASSED_ON_IN_A_DUEL if beliefs.is_duel else PASSED_ON)
    return Choice(paso_move(beliefs.round), doubted + onward, true)
