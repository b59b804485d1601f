"""Who may call dudo or calza, and when."""

from functools import cache
from typing import Literal, get_args

from ..values.violations import Violation
from .rounds import Round
from .scoring import players_in

Call = Literal["dudo", "calza"]
CALLS: tuple[Call, ...] = get_args(Call)

# Each turn asks about every seat, and there are only a few answers.
_violation = cache(Violation)


def check_call(round_: Round, call: Call, caller: int) -> Violation | None:
    """What is wrong with a call by a seat that has dice, or None if it may be made."""
    is_calza_on_paso = call == "calza" and round_.passer is not None
    if caller == round_.claimant and not is_calza_on_paso:
        return _violation("own_bid")
    if call == "calza" and (option := _option_against_calza(round_)):
        return _violation("calza_not_allowed", option=option)
    who_may = round_.rules.dudo_by if call == "dudo" else round_.rules.calza_by
    if who_may == "next_player" and caller != round_.seat_to_move:
        return _violation("out_of_turn")
    if who_may == "all_but_next_player" and caller == round_.seat_to_move:
        return _violation("calza_not_allowed", option="calza_by", condition="next_player")
    return None


def _option_against_calza(round_: Round) -> str | None:
    rules, counts = round_.rules, round_.dice_counts
    if rules.calza_by == "nobody":
        return "calza_by"
    if round_.passer is not None:
        return "paso"
    if round_.palifico and not rules.calza_in_palifico:
        return "calza_in_palifico"
    if players_in(counts) == 2 and not rules.calza_with_two_players:
        return "calza_with_two_players"
    if rules.calza_needs_half_the_dice and 2 * sum(counts) < len(counts) * rules.dice_per_player:
        return "calza_needs_half_the_dice"
    return None
