"""Ending a round with dudo or calza."""

from collections.abc import Sequence
from dataclasses import dataclass

import cachito_rules
from cachito_rules import MAX_DOUBLES, MAX_SEATS, Bid, Call, Resolution, Standing

from ..contract.fields import Boolean, Integer, List, Nested
from ..contract.operations import Conflicts, Resource
from ..schemas import common
from ..schemas.common import BidSchema
from ..schemas.house_rules import RulesChoice, RulesChoiceSchema
from ..schemas.resolutions import ResolutionSchema, WordedResolution, worded
from ..schemas.states import StandingSchema
from .examples import calls as examples

resource = Resource("Calls", "Ending a round: lift all the cups and see who pays.")

_CONFLICTS = common.CONTEXT_NEEDED | {
    "too_many_dice": "a cup holds more than `dice_per_player`.",
    "game_over": "fewer than two seats have dice.",
    "no_such_seat": "a seat named is not at the table.",
    "impossible_state": "`lives` or `standings` disagree with the cups.",
    "seat_is_out": "the bidder, the caller or the passer has no dice.",
    **common.NO_ZHAI,
    "paso_not_allowed": "the `passer` could not have passed.",
    "own_bid": "the caller is the bidder, or the passer where there is one.",
    "no_palifico_player": "`palifico` is set, and no cup has one die.",
    "calza_not_allowed": "the rules forbid calza. `detail` names the rule.",
    "out_of_turn": "only the next seat may call.",
    "cannot_double": "doubling could not have led to these `stakes`.",
}


class ResolveRequestSchema(RulesChoiceSchema):
    """A challenged bid, and everyone's dice."""

    bid = Nested(BidSchema, "The bid that is challenged. Above the table's dice, it is just false.")
    bidder = common.seat("The seat that made the bid.")
    cups = common.cups("The faces under each seat's cup. A seat that is out has an empty one.")
    caller = common.seat("The seat that calls. Absent: the one whose turn it is.", optional=True)
    palifico = common.palifico_flag()
    played_with_one_die = common.played_with_one_die()
    bids_made = common.bids_made(f"For a dudo: {common.needed_by('bids_made', 'dudo')}")
    wild_was_bid = common.wild_was_bid()
    reversed = Boolean(
        f"Whether this round goes down the seats. {common.needed_by('reversed', 'dudo')}",
        optional=True,
    )
    passer = common.seat("For a dudo on a paso: the seat that passed.", optional=True)
    lives = common.lives("each seat's lives before the call, which are then needed.")
    standings = List(
        Nested(StandingSchema),
        0,
        MAX_SEATS,
        "Under `shed_dice`: the last resolution's. Needed once a cup is empty.",
        optional=True,
    )
    stakes = Integer(
        1,
        2**MAX_DOUBLES,
        f"For a dudo: 1, or an accepted double's 2, 4 or 8. {common.needed_by('stakes', 'dudo')}",
        optional=True,
    )


@dataclass(frozen=True, kw_only=True)
class ResolveRequest(RulesChoice):
    bid: Bid
    bidder: int
    cups: Sequence[Sequence[int]]
    caller: int | None = None
    palifico: bool = False
    played_with_one_die: Sequence[int] = ()
    bids_made: int | None = None
    wild_was_bid: bool | None = None
    reversed: bool | None = None
    passer: int | None = None
    lives: Sequence[int] = ()
    standings: Sequence[Standing] = ()
    stakes: int | None = None


def _resolve(call: Call, request: ResolveRequest) -> Resolution:
    return cachito_rules.resolve(
        call,
        request.bid,
        bidder=request.bidder,
        cups=request.cups,
        caller=request.caller,
        palifico=request.palifico,
        played_with_one_die=request.played_with_one_die,
        bids_made=request.bids_made,
        wild_was_bid=request.wild_was_bid,
        reversed=request.reversed,
        passer=request.passer,
        lives=request.lives,
        standings=request.standings,
        stakes=request.stakes,
        rules=request.rules,
    )


@resource.post(
    "/v1/dudo/resolve",
    "resolveDudo",
    ResolveRequestSchema,
    ResolutionSchema,
    examples=examples.DUDO,
    conflicts=Conflicts(
        {code: cause for code, cause in _CONFLICTS.items() if code != "calza_not_allowed"},
        examples.DUDO_CONFLICT,
    ),
)
def resolve_dudo(request: ResolveRequest, language: str) -> WordedResolution:
    """Resolve a dudo

    Dudo claims that the bid is false. If the count reaches the bid the caller loses a die,
    and otherwise the bidder does. House rules can change the stakes: see `dice_changes`.
    """
    return worded(_resolve("dudo", request), language, request.ruleset)


@resource.post(
    "/v1/calza/resolve",
    "resolveCalza",
    ResolveRequestSchema,
    ResolutionSchema,
    examples=examples.CALZA,
    conflicts=Conflicts(_CONFLICTS, examples.CALZA_CONFLICT),
)
def resolve_calza(request: ResolveRequest, language: str) -> WordedResolution:
    """Resolve a calza

    Calza claims that the bid is exactly right. If so the caller regains a die, up to
    `dice_per_player`, and otherwise loses one. Only `dudo_chileno` has calza of its own:
    elsewhere, turn it on with the house rule `calza_by`.
    """
    return worded(_resolve("calza", request), language, request.ruleset)
