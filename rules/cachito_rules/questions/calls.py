"""Who pays for this call? The caller says what the round has seen, and that is checked."""

from collections.abc import Iterable

from ..mechanics.calls import CALLS, Call, check_call
from ..mechanics.claims import check_claim
from ..mechanics.doubling import check_double
from ..mechanics.resolution import Resolution, settle
from ..mechanics.rounds import Round
from ..options.rulesets import CACHITO, AnyRules
from ..values.arguments import as_cups, check_choice, check_integer, check_seat, check_type
from ..values.bids import Bid
from ..values.contradictions import ContradictionError
from ..values.history import HistoryEntry
from ..values.limits import MAX_DOUBLES, MIN_SEATS
from ..values.seats import Standing, require_dice
from .context import described_round, with_standing_bid

_WHY_NO_CALZA = {
    "calza_by": "calza_by is nobody",
    "paso": "a paso stands",
    "calza_in_palifico": "the round is palifico, and calza_in_palifico is false",
    "calza_with_two_players": "two players are left, and calza_with_two_players is false",
    "calza_needs_half_the_dice": "under half the dice are left, and "
    "calza_needs_half_the_dice is true",
}
_WHY_NO_PASO = {
    None: "the round has had all its bids",
    "not_played": "paso is false",
    "palifico": "the round is palifico",
    "five_dice": "that takes exactly five dice",
}


def resolve(
    call: Call,
    bid: Bid,
    *,
    bidder: int,
    cups: Iterable[Iterable[int]],
    caller: int | None = None,
    palifico: bool = False,
    played_with_one_die: Iterable[int] = (),
    bids_made: int | None = None,
    wild_was_bid: bool | None = None,
    reversed: bool | None = None,
    passer: int | None = None,
    lives: Iterable[int] | None = None,
    standings: Iterable[Standing] | None = None,
    rules: AnyRules = CACHITO,
    stakes: int | None = None,
) -> Resolution:
    """Settle a `"dudo"` or a `"calza"`. `caller` defaults to the seat whose turn it is.

    Raises ContradictionError for a call that could not have been made, and where the rules need
    an argument that is not given. `stakes` are those of a double that was accepted: 1, 2, 4 or 8.
    """
    check_choice("call", call, CALLS)
    check_type("bid", bid, Bid)
    check_seat("bidder", bidder)
    if stakes is not None:
        check_integer("stakes", stakes, 1, 2**MAX_DOUBLES)
    lifted = as_cups(cups, fewest=MIN_SEATS)
    seats = {"bidder": bidder, "caller": caller, "passer": passer}
    table = described_round(
        rules,
        tuple(map(len, lifted)),
        call,
        counted_from="cups",
        seats=seats,
        palifico=palifico,
        played_with_one_die=played_with_one_die,
        bids_made=bids_made,
        wild_was_bid=wild_was_bid,
        reversed=reversed,
        lives=lives,
        standings=standings,
        stakes=stakes,
    )
    for name, seat in seats.items():
        if seat is not None:
            require_dice(table.dice_counts, seat, name)
    round_ = with_standing_bid(table, bidder, bid, "bid")
    if passer is not None:
        round_ = _after_pasos(round_, passer)
    if caller is None:
        caller = round_.seat_to_move
    _require_legal_call(round_, call, caller)
    return settle(_doubled(round_, call, caller, stakes or 1), call, caller, lifted)[0]


def _doubled(round_: Round, call: Call, caller: int, stakes: int) -> Round:
    """The caller doubles first, and then the two take turns."""
    while round_.stakes < stakes and call == "dudo" and not check_double(round_, caller):
        round_ = round_.after_double(caller)
        caller = round_.seat_to_move
    if round_.stakes != stakes:
        detail = (
            f"The stakes cannot be {stakes}: only a dudo on a bid is doubled, to 2, 4 and then 8, "
            f"and here at most {round_.rules.doubling * round_.rules.has_doubling} times."
        )
        raise ContradictionError("cannot_double", detail, ("stakes",))
    return round_


def _after_pasos(round_: Round, passer: int) -> Round:
    """For the turn to reach `passer` with no new bid, each seat on the way passed too."""
    while round_.passer != passer:
        seat = round_.seat_to_move
        if violation := check_claim(round_, HistoryEntry("paso", seat)):
            through = "" if seat == passer else f", as seat {seat} could not have before it"
            cause = _WHY_NO_PASO[violation.condition]
            detail = f"Seat {passer} could not have passed{through}: {cause}."
            raise ContradictionError("paso_not_allowed", detail, ("passer",))
        round_ = round_.after_paso()
    return round_


def _require_legal_call(round_: Round, call: Call, caller: int) -> None:
    violation = check_call(round_, call, caller)
    claim = "bid" if round_.passer is None else "paso"
    if violation and violation.code == "own_bid":
        detail = f"Seat {caller} cannot call {call} on its own {claim}."
        raise ContradictionError(violation.code, detail, ("caller",))
    if round_.palifico and 1 not in round_.dice_counts:
        detail = "The round cannot be palifico: no cup has exactly one die."
        raise ContradictionError("no_palifico_player", detail, ("palifico",))
    if violation and violation.condition == "next_player":
        detail = (
            f"Seat {caller} is the next player, and calza_by is all_but_next_player. "
            "Name another seat as the caller."
        )
        raise ContradictionError(violation.code, detail, ("caller",))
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
