"""Judging bids, listing the legal ones, and their odds."""

from collections.abc import Sequence
from dataclasses import dataclass

from marshmallow import fields

import cachito_rules
from cachito_rules import (
    MAX_BIDS,
    MAX_CUP_DICE,
    MAX_DICE,
    Bid,
    BidContext,
    ContradictionError,
    Odds,
    Raise,
)

from ..contract.fields import Boolean, Integer, List, Nested, reply
from ..contract.limits import MAX_BATCH_ITEMS, MAX_ODDS_BIDS
from ..contract.operations import Conflicts, Resource
from ..contract.schemas import ReplySchema, RequestSchema
from ..schemas import common
from ..schemas.common import BidOddsSchema, BidSchema
from ..schemas.house_rules import RulesChoice, RulesChoiceSchema
from ..schemas.verdicts import LEGAL, Verdict, VerdictSchema, verdict
from .examples import bids as examples

resource = Resource("Bids", "Is this bid legal, which bids are, and how likely are they?")

_CONFLICTS = {
    "cups_do_not_match": "`dice_counts` do not add up to `total_dice`.",
    **common.CONTEXT_NEEDED,
    "too_many_dice": "one of `dice_counts` is more than a cup can hold.",
    "game_over": "fewer than two of `dice_counts` are above 0.",
    **common.NO_ZHAI,
}
_ODDS_CONFLICTS = _CONFLICTS | {
    "cups_do_not_match": "`dice_counts` do not add up to `total_dice`, or `known_dice` must be a "
    "whole cup and are not.",
    "too_many_dice": "a cup holds more than it can, or more dice are known than are on the table.",
}


class _Context(RequestSchema):
    previous = Nested(BidSchema, "The bid to raise. Absent: this one opens.", optional=True)
    total_dice = Integer(1, MAX_DICE, f"The dice on the table. Absent: {MAX_DICE}.", optional=True)
    palifico = common.palifico_flag()
    bidder_dice = Integer(
        1, MAX_CUP_DICE, "The dice in the bidder's cup. Absent: more than one.", optional=True
    )
    bidder_played_with_one_die = Boolean(
        "Whether the bidder is in `played_with_one_die`. Absent: false.", optional=True
    )
    bids_made = common.bids_made(f"With `previous`: {common.needed_by('bids_made', 'raise')}")
    dice_counts = common.given_dice_counts(
        f"They give `total_dice`. {common.needed_by('dice_counts', 'opening')}"
    )


class _OneBid(RequestSchema):
    bid = Nested(BidSchema, "The bid to judge.")


class BatchItemSchema(_Context, _OneBid):
    """A bid and its context."""


# The schema has checked each value, so these check again only where there is more to do.
class _SentBid(Bid):
    __slots__ = ("face", "quantity")

    def __post_init__(self) -> None:
        if self.zhai is False:
            super().__post_init__()


@dataclass(frozen=True, kw_only=True)
class _BidInContext(BidContext):
    bid: _SentBid
    previous: _SentBid | None = None

    def __post_init__(self) -> None:
        if self.dice_counts is not None:
            super().__post_init__()


class BatchItem(_BidInContext):
    __slots__ = ("bid", "previous", "total_dice")


class ValidateBidRequestSchema(RulesChoiceSchema, BatchItemSchema):
    """A bid, its context and the rules to judge it by."""


@dataclass(frozen=True, kw_only=True)
class ValidateBidRequest(RulesChoice, _BidInContext):
    pass


class ValidateBatchRequestSchema(RulesChoiceSchema):
    """Bids to judge one by one, under the same rules."""

    items = List(Nested(BatchItemSchema), 0, MAX_BATCH_ITEMS, "The bids, each with its context.")


@dataclass(frozen=True, kw_only=True)
class ValidateBatchRequest(RulesChoice):
    items: Sequence[BatchItem]


class BatchVerdictsSchema(ReplySchema):
    """A verdict for each item."""

    results = fields.List(fields.Nested(VerdictSchema), **reply("In the order of `items`."))


@dataclass(frozen=True, slots=True)
class BatchVerdicts:
    results: Sequence[Verdict]


class BidOptionsRequestSchema(RulesChoiceSchema, _Context):
    """The context of the next bid."""

    total_dice = Integer(1, MAX_DICE, "The dice on the table.")


@dataclass(frozen=True, kw_only=True)
class BidOptionsRequest(RulesChoice, BidContext):
    pass


class BidOptionsSchema(ReplySchema):
    """Every legal bid."""

    raises = common.raises()
    zhai_raises = common.zhai_raises()


@dataclass(frozen=True, slots=True)
class BidOptions:
    raises: Sequence[Raise]
    zhai_raises: Sequence[Raise] | None = None


class OddsRequestSchema(RulesChoiceSchema):
    """Bids, and what is known of the dice."""

    bids = List(Nested(BidSchema), 0, MAX_ODDS_BIDS, "The bids to weigh, legal or not.")
    total_dice = Integer(1, MAX_DICE, "The dice on the table, the known ones included.")
    known_dice = common.known_dice()
    palifico = common.palifico_flag()
    wild_was_bid = common.wild_was_bid()
    bids_made = Integer(
        0,
        MAX_BIDS,
        "The round's bids, counting the one asked about, so 1 is an opening bid. Needed by "
        "`siciliana`, under which that counts no wilds for `at_least`.",
        optional=True,
    )
    dice_counts = common.given_dice_counts(
        f"{common.needed_by('dice_counts', 'odds')} So does `siciliana` for an opening bid, as "
        "it is off with two seats left."
    )


@dataclass(frozen=True, kw_only=True)
class OddsRequest(RulesChoice):
    bids: Sequence[Bid]
    total_dice: int
    known_dice: Sequence[int] = ()
    palifico: bool = False
    wild_was_bid: bool | None = None
    bids_made: int | None = None
    dice_counts: Sequence[int] = ()


class OddsTableSchema(ReplySchema):
    """The chances of each bid."""

    odds = fields.List(fields.Nested(BidOddsSchema), **reply("In the order of `bids`."))


@dataclass(frozen=True, slots=True)
class OddsTable:
    odds: Sequence[Odds]


@resource.post(
    "/v1/bids/validate",
    "validateBid",
    ValidateBidRequestSchema,
    VerdictSchema,
    examples=examples.VALIDATE,
    conflicts=Conflicts(_CONFLICTS, examples.VALIDATE_CONFLICT),
    is_remembered=True,
)
def validate_bid(request: ValidateBidRequest, language: str) -> Verdict:
    """Say whether a bid is legal

    An illegal bid is a 200 with `valid: false`. The context is taken on trust.
    """
    return verdict(
        cachito_rules.check_bid(request.bid, request, request.rules), language, request.ruleset
    )


@resource.post(
    "/v1/bids/validate-batch",
    "validateBatch",
    ValidateBatchRequestSchema,
    BatchVerdictsSchema,
    examples=examples.VALIDATE_BATCH,
    conflicts=Conflicts(_CONFLICTS, examples.BATCH_CONFLICT),
)
def validate_batch(request: ValidateBatchRequest, language: str) -> BatchVerdicts:
    """Judge many bids in one call

    Each item stands alone: one item's bid is not the next one's `previous`.
    """
    rules, ruleset, check_bid = request.rules, request.ruleset, cachito_rules.check_bid
    results: list[Verdict] = []
    try:
        for item in request.items:
            violation = check_bid(item.bid, item, rules)
            results.append(verdict(violation, language, ruleset) if violation else LEGAL)
    except ContradictionError as error:
        raise error.within("items", len(results)) from None
    return BatchVerdicts(results)


@resource.post(
    "/v1/bids/options",
    "getBidOptions",
    BidOptionsRequestSchema,
    BidOptionsSchema,
    examples=examples.OPTIONS,
    conflicts=Conflicts(_CONFLICTS, examples.OPTIONS_CONFLICT),
    is_remembered=True,
)
def get_bid_options(request: BidOptionsRequest) -> BidOptions:
    """List the legal bids

    One call fills a bid picker.
    """
    rules = request.rules
    return BidOptions(
        cachito_rules.legal_raises(request, rules),
        cachito_rules.legal_raises(request, rules, zhai=True) if rules.has_zhai else None,
    )


@resource.post(
    "/v1/bids/odds",
    "getBidOdds",
    OddsRequestSchema,
    OddsTableSchema,
    examples=examples.ODDS,
    conflicts=Conflicts(_ODDS_CONFLICTS, examples.ODDS_CONFLICT),
)
def get_bid_odds(request: OddsRequest) -> OddsTable:
    """Give the chances of bids

    The chances are exact, over the unseen dice, with wild faces counted. In a game,
    `games/odds` takes what is wild from the state.
    """
    odds = cachito_rules.bid_odds(
        request.bids,
        request.total_dice,
        known_dice=request.known_dice,
        palifico=request.palifico,
        wild_was_bid=request.wild_was_bid,
        bids_made=request.bids_made,
        dice_counts=request.dice_counts,
        rules=request.rules,
    )
    return OddsTable(odds)
