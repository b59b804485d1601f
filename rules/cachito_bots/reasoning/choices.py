"""Every move that a player weighs, with its value and its chance of being right."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from cachito_rules import (
    Bid,
    Call,
    Move,
    Round,
    Tally,
    Turn,
    call_tally,
    next_tallies,
    paso_hand,
    paso_stakes,
)

from ..moves import SuggestedMove, bid_move, call_move, paso_move
from ..probability.cups import chance_of_a_paso_hand
from ..probability.dice import canonical, chance_in, pooled, tail_of
from .beliefs import Beliefs, Hand
from .bidding import Kind
from .candidates import candidate_bids, dice_to_show
from .doubling import is_free_to_accept, weigh_stakes
from .lookahead import PASSED_ON, Lookahead
from .outcomes import Choice, value_of, value_of_calling

# Looking ahead is most of the work, so it is kept for this many of the safest bids.
_FOLLOWED_IN_A_DUEL = 4
_FOLLOWED_AT_A_TABLE = 2
# At a table, a call takes on a risk that the others could have been left with.
_CALLING_AT_A_TABLE = -0.04
# Tuned against three of `strong`, on seeds from a million up.
_COST_OF_A_DIE_GIVEN_AWAY = 0.1
_CALLING_WHEN_MISLEADING = 0.05
# A count's exact value is what the beliefs know least well.
_CALZA_CAUTION = -0.05
# What rivals are taken to do: pass without the hand, and doubt a paso.
_BLUFFED_PASOS = 0.1
_DOUBTED_PASOS = 0.75
_PASSED_ON_IN_A_DUEL = 0.6


def weigh_moves(
    beliefs: Beliefs, turn: Turn, looks_ahead: bool, misleads: bool = False
) -> list[Choice]:
    """The likely moves, but for a double. `misleads` favours safe bids on what it lacks."""
    if beliefs.round.doubles:
        conceding = [] if is_free_to_accept(beliefs.round) else [weigh_stakes(beliefs, "concede")]
        return [weigh_stakes(beliefs, "accept"), *conceding]
    plans = list(_plans(beliefs, turn))
    choices: list[Choice] = []
    for reverse in (False, True) if turn.may_reverse and not beliefs.is_duel else (False,):
        choices += _bids(beliefs, plans, reverse, looks_ahead, misleads) if plans else ()
    if turn.seat in turn.dudo_seats:
        choices.append(_calling(beliefs, "dudo", _CALLING_WHEN_MISLEADING * misleads))
    if turn.seat in turn.calza_seats:
        choices.append(_calling(beliefs, "calza"))
    if turn.may_paso:
        choices.append(_passing(beliefs))
    return choices


def weigh_move(beliefs: Beliefs, move: Move | SuggestedMove) -> Choice:
    """Any one move, whether or not a computer would think of it."""
    if move.action == "dudo" or move.action == "calza":
        return _calling(beliefs, move.action)
    if move.action == "paso":
        return _passing(beliefs)
    if move.action != "bid" or move.bid is None:
        return weigh_stakes(beliefs, move.action)
    plan = _plan(beliefs, move.bid, next_tallies(beliefs.round), tuple(move.show or ()))
    return next(_bids(beliefs, [plan], bool(move.reverse), looks_ahead=True, misleads=False))


class _Plan(NamedTuple):
    bid: Bid
    tally: Tally
    hand: Hand
    show: tuple[int, ...]


def _plan(
    beliefs: Beliefs, bid: Bid, tallies: Mapping[Kind, Tally], show: tuple[int, ...] = ()
) -> _Plan:
    seen = beliefs.round.shown_by(beliefs.seat) + show if show else ()
    hand = Hand(seen, beliefs.round.bidder_dice - len(seen)) if show else beliefs.hand
    return _Plan(bid, tallies[bid.face, bid.zhai], hand, show)


def _plans(beliefs: Beliefs, turn: Turn) -> Iterator[_Plan]:
    round_, tallies = beliefs.round, next_tallies(beliefs.round)
    for bid in candidate_bids(beliefs.bidding, turn, tallies):
        yield (plan := _plan(beliefs, bid, tallies))
        if turn.may_show and (show := dice_to_show(round_, beliefs.hand, plan.tally)):
            yield _plan(beliefs, bid, tallies, show)


def _bids(
    beliefs: Beliefs, plans: list[_Plan], reverse: bool, looks_ahead: bool, misleads: bool
) -> Iterator[Choice]:
    round_ = beliefs.round
    first = round_.after_bid(plans[0].bid, reverse)
    rival = first.seat_to_move
    if_called = value_of_calling(first, "dudo", rival, beliefs.seat)
    at_leasts = [_chance(beliefs, plan.tally, plan.hand, rival) for plan in plans]
    chances = [at_least(plan.bid.quantity) for plan, at_least in zip(plans, at_leasts, strict=True)]
    if not looks_ahead:
        for (bid, _, hand, show), at_least, chance in zip(plans, at_leasts, chances, strict=True):
            value = if_called.expected(bid.quantity, at_least)
            yield Choice(bid_move(round_, bid, reverse, show), value, chance, hand)
        return
    lookahead = Lookahead(beliefs, rival, if_called)
    costs = [_cost_of_honesty(round_, plan) if misleads else 0.0 for plan in plans]
    risks = [
        cost + lookahead.risk(bid.quantity, tally, chance, sum(map(show.count, tally.faces)))
        for (bid, tally, _, show), chance, cost in zip(plans, chances, costs, strict=True)
    ]
    # Those as safe as the last one followed are too, or low faces would be favoured.
    followed = _FOLLOWED_IN_A_DUEL if beliefs.is_duel else _FOLLOWED_AT_A_TABLE
    riskiest = sorted(risks)[:followed][-1] + 1e-9
    for (bid, tally, hand, show), risk, chance, cost in zip(
        plans, risks, chances, costs, strict=True
    ):
        if risk <= riskiest:
            value = lookahead.value(beliefs.bidding.after(bid, reverse, show or None), tally, hand)
            yield Choice(bid_move(round_, bid, reverse, show), value - cost, chance, hand)


def _cost_of_honesty(round_: Round, plan: _Plan) -> float:
    """A bid that nobody will doubt can steer the table toward a face that this seat lacks."""
    tally = plan.tally
    unseen = tail_of(canonical(tally), pooled(tally, round_.dice_counts))
    held = sum(map(plan.hand.seen.count, tally.faces))
    return _COST_OF_A_DIE_GIVEN_AWAY * held * chance_in(unseen, plan.bid.quantity) ** 2


def _chance(beliefs: Beliefs, tally: Tally, hand: Hand, rival: int) -> Callable[[int], float]:
    theirs = beliefs.distribution(rival, tally)
    return partial(beliefs.chance, tally=tally, hand=hand, rival=rival, theirs=theirs)


def _calling(beliefs: Beliefs, call: Call, eagerness: float = 0.0) -> Choice:
    round_ = beliefs.round
    caution = eagerness + (0.0 if beliefs.is_duel else _CALLING_AT_A_TABLE)
    if round_.passer is not None:
        return _doubting_a_paso(beliefs, caution)
    caution += _CALZA_CAUTION * (call == "calza")
    last = round_.standing
    chance = _chance(beliefs, call_tally(round_, call), beliefs.hand, last.seat)
    value = value_of_calling(round_, call, beliefs.seat, beliefs.seat).expected(
        last.bid.quantity, chance
    )
    right = chance_of_a_call(call, last.bid.quantity, chance)
    return Choice(call_move(round_, call), value + caution, right)


def chance_of_a_call(call: Call, quantity: int, at_least: Callable[[int], float]) -> float:
    return 1 - at_least(quantity) if call == "dudo" else at_least(quantity) - at_least(quantity + 1)


def chance_that_a_paso_is_true(round_: Round, passer: int) -> float:
    dealt = chance_of_a_paso_hand(round_.dice_counts[passer], round_.shown_by(passer))
    return dealt / (dealt + (1 - dealt) * _BLUFFED_PASOS)


def _doubting_a_paso(beliefs: Beliefs, caution: float) -> Choice:
    round_, seat = beliefs.round, beliefs.seat
    assert round_.passer is not None
    true = chance_that_a_paso_is_true(round_, round_.passer)
    if_true, if_false = (
        value_of(paso_stakes(round_, seat, t), round_, seat) for t in (True, False)
    )
    value = true * if_true + (1 - true) * if_false
    return Choice(call_move(round_, "dudo"), value + caution, 1 - true)


def _passing(beliefs: Beliefs) -> Choice:
    passed, hand = beliefs.round.after_paso(), beliefs.hand
    true = (
        chance_of_a_paso_hand(passed.dice_counts[beliefs.seat], hand.seen)
        if hand.unseen
        else float(bool(paso_hand(hand.seen)))
    )
    if_true, if_false = (
        value_of(paso_stakes(passed, passed.seat_to_move, t), passed, beliefs.seat)
        for t in (True, False)
    )
    doubted = _DOUBTED_PASOS * (true * if_true + (1 - true) * if_false)
    onward = (1 - _DOUBTED_PASOS) * (_PASSED_ON_IN_A_DUEL if beliefs.is_duel else PASSED_ON)
    return Choice(paso_move(beliefs.round), doubted + onward, true)
