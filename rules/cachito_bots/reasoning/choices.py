"""Every move that a player weighs, with its value and its chance of being right."""

from collections.abc import Callable, Iterator, Mapping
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
from .lookahead import PASSED_ON, Lookahead, Plan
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


class Weigher:
    """Weighs the moves of one turn by these beliefs, and looks ahead from each bid only once."""

    def __init__(self, beliefs: Beliefs) -> None:
        self.beliefs = beliefs
        self._lookaheads: dict[bool, Lookahead] = {}

    def likely_moves(self, turn: Turn, looks_ahead: bool, misleads: bool = False) -> list[Choice]:
        """All but a double. `misleads` favours safe bids on what it lacks."""
        beliefs = self.beliefs
        if beliefs.round.doubles:
            is_free = is_free_to_accept(beliefs.round)
            conceding = [] if is_free else [weigh_stakes(beliefs, "concede")]
            return [weigh_stakes(beliefs, "accept"), *conceding]
        plans = list(_plans(beliefs, turn))
        choices: list[Choice] = []
        directions = (False, True) if turn.may_reverse and not beliefs.is_duel else (False,)
        for reverse in directions if plans else ():
            if looks_ahead:
                choices += self._safest_bids(plans, reverse, misleads)
            else:
                choices += self._bids_as_if_doubted(plans, reverse)
        if turn.seat in turn.dudo_seats:
            choices.append(_calling(beliefs, "dudo", _CALLING_WHEN_MISLEADING * misleads))
        if turn.seat in turn.calza_seats:
            choices.append(_calling(beliefs, "calza"))
        if turn.may_paso:
            choices.append(_passing(beliefs))
        return choices

    def value(self, move: Move | SuggestedMove) -> float:
        """Of any one move, whether or not a computer would think of it."""
        beliefs = self.beliefs
        if move.action == "dudo" or move.action == "calza":
            return _calling(beliefs, move.action).value
        if move.action == "paso":
            return _passing(beliefs).value
        if move.action != "bid" or move.bid is None:
            return weigh_stakes(beliefs, move.action).value
        plan = _plan(beliefs, move.bid, next_tallies(beliefs.round), tuple(move.show or ()))
        [value] = self._lookahead(move.bid, bool(move.reverse)).values([plan])
        return value

    def _bids_as_if_doubted(self, plans: list[Plan], reverse: bool) -> Iterator[Choice]:
        beliefs, lookahead = self.beliefs, self._lookahead(plans[0].bid, reverse)
        for bid, tally, hand, show in plans:
            at_least = beliefs.chances(tally, hand, lookahead.rival)
            value = lookahead.if_called.expected(bid.quantity, at_least)
            move = bid_move(beliefs.round, bid, reverse, show)
            yield Choice(move, value, at_least(bid.quantity), hand)

    def _safest_bids(self, plans: list[Plan], reverse: bool, misleads: bool) -> Iterator[Choice]:
        beliefs, lookahead = self.beliefs, self._lookahead(plans[0].bid, reverse)
        rated = []
        for plan in plans:
            chance = lookahead.chance(plan.bid.quantity, plan.tally, plan.hand)
            cost = _cost_of_honesty(beliefs.round, plan) if misleads else 0.0
            rated.append(_Rated(plan, chance, cost, cost + lookahead.risk(plan, chance)))
        # Those as safe as the last one followed are too, or low faces would be favoured.
        followed = _FOLLOWED_IN_A_DUEL if beliefs.is_duel else _FOLLOWED_AT_A_TABLE
        riskiest = sorted([each.risk for each in rated])[:followed][-1] + 1e-9
        safest = [each for each in rated if each.risk <= riskiest]
        values = lookahead.values([each.plan for each in safest])
        for (plan, chance, cost, _), value in zip(safest, values, strict=True):
            move = bid_move(beliefs.round, plan.bid, reverse, plan.show)
            yield Choice(move, value - cost, chance, plan.hand)

    def _lookahead(self, any_bid: Bid, reverse: bool) -> Lookahead:
        if reverse not in self._lookaheads:
            self._lookaheads[reverse] = Lookahead(self.beliefs, any_bid, reverse)
        return self._lookaheads[reverse]


class _Rated(NamedTuple):
    plan: Plan
    chance: float
    cost: float
    risk: float


def _plan(
    beliefs: Beliefs, bid: Bid, tallies: Mapping[Kind, Tally], show: tuple[int, ...] = ()
) -> Plan:
    seen = beliefs.round.shown_by(beliefs.seat) + show if show else ()
    hand = Hand(seen, beliefs.round.bidder_dice - len(seen)) if show else beliefs.hand
    return Plan(bid, tallies[bid.face, bid.zhai], hand, show)


def _plans(beliefs: Beliefs, turn: Turn) -> Iterator[Plan]:
    round_, tallies = beliefs.round, next_tallies(beliefs.round)
    for bid in candidate_bids(beliefs.bidding, turn, tallies):
        yield (plan := _plan(beliefs, bid, tallies))
        if turn.may_show and (show := dice_to_show(round_, beliefs.hand, plan.tally)):
            yield _plan(beliefs, bid, tallies, show)


def _cost_of_honesty(round_: Round, plan: Plan) -> float:
    """A bid that nobody will doubt can steer the table toward a face that this seat lacks."""
    tally = plan.tally
    unseen = tail_of(canonical(tally), pooled(tally, round_.dice_counts))
    held = sum(map(plan.hand.seen.count, tally.faces))
    return _COST_OF_A_DIE_GIVEN_AWAY * held * chance_in(unseen, plan.bid.quantity) ** 2


def _calling(beliefs: Beliefs, call: Call, eagerness: float = 0.0) -> Choice:
    round_ = beliefs.round
    caution = eagerness + (0.0 if beliefs.is_duel else _CALLING_AT_A_TABLE)
    if round_.passer is not None:
        return _doubting_a_paso(beliefs, caution)
    caution += _CALZA_CAUTION * (call == "calza")
    last = round_.standing
    chance = beliefs.chances(call_tally(round_, call), beliefs.hand, last.seat)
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
