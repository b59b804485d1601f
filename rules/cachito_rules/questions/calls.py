"""Settling one call with no game: the caller says what the round has seen, and that is checked."""

from collections.abc import Iterable
from typing import get_args

from ..chapters.calls import Call, require_legal_call
from ..chapters.rounds import Round
from ..game.resolution import Resolution, settle
from ..game.turns import check_claim
from ..options.rulesets import CACHITO, AnyRules, as_rules
from ..values import seats
from ..values.arguments import (
    as_cups,
    as_seats,
    check_choice,
    check_integer,
    check_seat,
    check_type,
)
from ..values.bids import Bid, LastBid
from ..values.limits import MAX_BIDS, MIN_SEATS
from ..values.refusals import ContradictionError
from ..words import describe
from .told import require_bids_made, require_context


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
    rules: AnyRules = CACHITO,
) -> Resolution:
    """Settle a `"dudo"` or a `"calza"`. `caller` defaults to the seat whose turn it is.

    Raises ContradictionError for a call that could not have been made, and where the rules need
    `bids_made`, `wild_was_bid` or `reversed` and it is not given.
    """
    check_choice("call", call, get_args(Call))
    check_type("bid", bid, Bid)
    check_seat("bidder", bidder)
    lifted = as_cups(cups, fewest=MIN_SEATS)
    named = {"bidder": bidder, "caller": caller, "passer": passer}
    named_seats = {name: seat for name, seat in named.items() if seat is not None}
    for name, seat in named_seats.items():
        check_seat(name, seat)
    check_type("palifico", palifico, bool)
    played = as_seats("played_with_one_die", played_with_one_die)
    if bids_made is not None:
        check_integer("bids_made", bids_made, 0, MAX_BIDS)
    for name, flag in (("wild_was_bid", wild_was_bid), ("reversed", reversed)):
        if flag is not None:
            check_type(name, flag, bool)
    rules = as_rules(rules)

    if call == "dudo":
        require_bids_made(bids_made, rules, "siciliana")
    require_context("wild_was_bid", wild_was_bid, rules, "wild_until_bid")
    require_context("reversed", reversed, rules, "direction")
    counts = tuple(map(len, lifted))
    seats.require_within_allowance(counts, rules, "cups")
    seats.require_game_in_play(counts, "cups")
    for name, seat in named_seats.items():
        seats.require_seat(counts, seat, name)
    seats.require_seats(counts, played, "played_with_one_die")
    for name, seat in named_seats.items():
        seats.require_dice(counts, seat, name)

    round_ = Round(
        rules,
        counts,
        starter=bidder,
        palifico=palifico,
        played_with_one_die=played,
        last_bid=LastBid(bidder, bid),
        bids_made=bids_made or 1,
        wild_was_bid=bool(wild_was_bid),
        reversed=bool(reversed) and rules.direction != "fixed",
    )
    if passer is not None:
        round_ = _after_pasos(round_, passer)
    if caller is None:
        caller = round_.seat_to_move
    require_legal_call(round_, call, caller)
    return settle(round_, call, caller, lifted)


def _after_pasos(round_: Round, passer: int) -> Round:
    """For the turn to reach `passer` with no new bid, each seat on the way passed too."""
    while round_.passer != passer:
        seat = round_.seat_to_move
        if violation := check_claim(round_, seat, None):
            through = "" if seat == passer else f", as seat {seat} could not have before it"
            detail = f"Seat {passer} could not have passed{through}. {describe(violation)}"
            raise ContradictionError("paso_not_allowed", detail, ("passer",))
        round_ = round_.after_paso()
    return round_
