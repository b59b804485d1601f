"""What a call costs each seat."""

from typing import NamedTuple

from ..options.rulesets import AnyRules, as_rules
from .calls import Call
from .counting import is_siciliana
from .rounds import Round
from .scoring import changes_for, seats_in

SICILIANA_COST = 2


class Stakes(NamedTuple):
    """The outcome of a call. Nobody loses more than they hold."""

    caller_was_right: bool
    loser: int | None
    dice_changes: tuple[int, ...]
    special_rule: str | None = None
    """The option, or its value, that set these stakes in place of the usual ones."""
    life_changes: tuple[int, ...] | None = None

    def gains(self, rules: AnyRules) -> tuple[int, ...]:
        """How much nearer to winning each seat is, in whatever the table plays for."""
        if as_rules(rules).sheds_dice:
            return tuple(-change for change in self.dice_changes)
        return self.life_changes or self.dice_changes


def price_call(round_: Round, call: Call, caller: int, count: int) -> Stakes:
    """What a call on the standing bid costs, if `count` dice turn out to count."""
    surplus = count - round_.standing.bid.quantity
    return (_dudo if call == "dudo" else _calza)(round_, caller, surplus)


def price_paso(round_: Round, caller: int, paso_is_true: bool) -> Stakes:
    """What a dudo on the standing paso costs."""
    if round_.passer is None:
        raise ValueError("no paso stands in this round")
    loser = caller if paso_is_true else round_.passer
    return _stakes(round_, not paso_is_true, loser, {loser: 1})


def price_concession(round_: Round) -> Stakes:
    """What it costs the seat to answer to give the round up: one, at the stakes before the last."""
    if not round_.doubles:
        raise ValueError("no double is to be answered in this round")
    loser, before = round_.seat_to_move, round_._replace(doubles=round_.doubles[:-1])
    return _stakes(before, loser == round_.standing.seat, loser, {loser: 1})


def _dudo(round_: Round, caller: int, surplus: int) -> Stakes:
    rules, bidder, right = round_.rules, round_.standing.seat, surplus < 0
    loser = bidder if right else caller
    if is_siciliana(round_, "dudo"):
        return _stakes(round_, right, loser, {loser: SICILIANA_COST}, rule="siciliana")
    if surplus == 0 and rules.exact_bid_costs == "everyone_else":
        return _stakes(round_, right, loser, _all_but(round_, bidder), rule="exact_bid_costs")
    if surplus == 0 and rules.exact_bid_costs == "caller_gives_one" and not rules.sheds_dice:
        return _stakes(round_, right, loser, {caller: 1}, bidder, rule="caller_gives_one")
    match rules.dudo_stakes:
        case "one_die":
            cost = 1
        case "difference":
            cost = max(1, abs(surplus))
        case "margin":
            cost = -surplus if right else surplus + 1
    return _stakes(round_, right, loser, {loser: cost})


def _calza(round_: Round, caller: int, surplus: int) -> Stakes:
    rules, bidder = round_.rules, round_.standing.seat
    if surplus:
        return _stakes(round_, False, caller, {caller: rules.calza_penalty})
    match rules.calza_reward:
        case "regain_a_die":
            return _stakes(round_, True, None, {}, gainer=caller)
        case "others_lose_one":
            return _stakes(round_, True, None, _all_but(round_, caller))
        case "bidder_loses_one":
            return _stakes(round_, True, bidder, {bidder: 1})
        case "nothing":
            return _stakes(round_, True, None, {})


def _all_but(round_: Round, spared: int) -> dict[int, int]:
    return {seat: 1 for seat in seats_in(round_) if seat != spared}


def _stakes(
    round_: Round,
    right: bool,
    loser: int | None,
    paying: dict[int, int],
    gainer: int | None = None,
    rule: str | None = None,
) -> Stakes:
    paying = {seat: amount * round_.stakes for seat, amount in paying.items()}
    dice, lives = changes_for(round_, paying, gainer, is_a_gift=rule == "caller_gives_one")
    return Stakes(right, loser, dice, rule, lives)
