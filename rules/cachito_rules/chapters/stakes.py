"""What a call costs each seat."""

from typing import NamedTuple

from .calls import Call
from .counting import is_siciliana
from .rounds import Round

_SICILIANA_DICE = 2


class Stakes(NamedTuple):
    """The outcome of a call. Nobody loses more dice than they hold."""

    caller_was_right: bool
    loser: int | None
    dice_changes: tuple[int, ...]
    special_rule: str | None = None
    """The option that set these stakes in place of the usual ones."""


def price_call(round_: Round, call: Call, caller: int, count: int) -> Stakes:
    """What a call on the standing bid costs, if `count` dice turn out to count."""
    surplus = count - round_.standing.bid.quantity
    return (_dudo if call == "dudo" else _calza)(round_, caller, surplus)


def price_paso(round_: Round, caller: int, paso_is_true: bool) -> Stakes:
    """What a dudo on the standing paso costs."""
    if round_.passer is None:
        raise ValueError("no paso stands in this round")
    loser = caller if paso_is_true else round_.passer
    return Stakes(not paso_is_true, loser, _loss(round_, loser, 1))


def _dudo(round_: Round, caller: int, surplus: int) -> Stakes:
    rules, bidder, right = round_.rules, round_.standing.seat, surplus < 0
    loser = bidder if right else caller
    if is_siciliana(round_, "dudo"):
        return Stakes(right, loser, _loss(round_, loser, _SICILIANA_DICE), "siciliana")
    if surplus == 0 and rules.exact_bid_costs == "everyone_else":
        return Stakes(right, loser, _loss_for_all_but(round_, bidder), "exact_bid_costs")
    match rules.dudo_stakes:
        case "one_die":
            dice = 1
        case "difference":
            dice = max(1, abs(surplus))
        case "margin":
            dice = -surplus if right else surplus + 1
    return Stakes(right, loser, _loss(round_, loser, dice))


def _calza(round_: Round, caller: int, surplus: int) -> Stakes:
    rules, bidder = round_.rules, round_.standing.seat
    if surplus:
        return Stakes(False, caller, _loss(round_, caller, rules.calza_penalty))
    match rules.calza_reward:
        case "regain_a_die":
            has_room = round_.dice_counts[caller] < rules.dice_per_player
            return Stakes(True, None, _loss(round_, caller, -1 if has_room else 0))
        case "others_lose_one":
            return Stakes(True, None, _loss_for_all_but(round_, caller))
        case "bidder_loses_one":
            return Stakes(True, bidder, _loss(round_, bidder, 1))
        case "nothing":
            return Stakes(True, None, _loss(round_, caller, 0))


def _loss(round_: Round, seat: int, dice: int) -> tuple[int, ...]:
    changes = [0] * len(round_.dice_counts)
    changes[seat] = -min(dice, round_.dice_counts[seat])
    return tuple(changes)


def _loss_for_all_but(round_: Round, spared: int) -> tuple[int, ...]:
    return tuple(
        -1 if held and seat != spared else 0 for seat, held in enumerate(round_.dice_counts)
    )
