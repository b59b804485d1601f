"""Who may call dudo or calza, and when."""

from functools import cache
from typing import Literal

from ..values.refusals import ContradictionError, Violation
from ..values.seats import players_left
from .rounds import Round

Call = Literal["dudo", "calza"]

_WHY_NO_CALZA = {
    "calza_by": "calza_by is nobody",
    "paso": "a paso stands",
    "calza_in_palifico": "the round is palifico, and calza_in_palifico is false",
    "calza_with_two_players": "two players are left, and calza_with_two_players is false",
    "calza_needs_half_the_dice": "under half the dice are left, and "
    "calza_needs_half_the_dice is true",
}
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
    return None


def require_legal_call(round_: Round, call: Call, caller: int) -> None:
    """`check_call` for a call that is said to have been made already."""
    violation = check_call(round_, call, caller)
    claim = "bid" if round_.passer is None else "paso"
    if violation and violation.code == "own_bid":
        detail = f"Seat {caller} cannot call {call} on its own {claim}."
        raise ContradictionError(violation.code, detail, ("caller",))
    if round_.palifico and 1 not in round_.dice_counts:
        detail = "The round cannot be palifico: no cup has exactly one die."
        raise ContradictionError("no_palifico_player", detail, ("palifico",))
    if violation and violation.option:
        detail = f"Calza is not allowed: {_WHY_NO_CALZA[violation.option]}."
        path = ("passer",) if violation.option == "paso" else ("rules", violation.option)
        raise ContradictionError(violation.code, detail, path)
    if violation:
        detail = (
            f"Only seat {round_.seat_to_move} may call {call} on seat {round_.claimant}'s "
            f"{claim}: {call}_by is next_player."
        )
        raise ContradictionError(violation.code, detail, ("caller",))


def _option_against_calza(round_: Round) -> str | None:
    rules, counts = round_.rules, round_.dice_counts
    if rules.calza_by == "nobody":
        return "calza_by"
    if round_.passer is not None:
        return "paso"
    if round_.palifico and not rules.calza_in_palifico:
        return "calza_in_palifico"
    if players_left(counts) == 2 and not rules.calza_with_two_players:
        return "calza_with_two_players"
    if rules.calza_needs_half_the_dice and 2 * sum(counts) < len(counts) * rules.dice_per_player:
        return "calza_needs_half_the_dice"
    return None
