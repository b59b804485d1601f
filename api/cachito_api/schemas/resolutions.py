"""How a round ended, in a reply."""

from dataclasses import dataclass
from typing import Any

from marshmallow import fields

import cachito_rules
from cachito_rules import Resolution

from ..contract.fields import reply
from ..contract.schemas import ReplySchema
from . import common
from .common import BidSchema
from .states import HistoryEntrySchema, StandingSchema


class NextRoundSchema(ReplySchema):
    """How the next round begins."""

    starter = fields.Integer(**reply("The seat that opens it."))
    palifico = fields.Boolean(**reply("Whether it is palifico."))
    total_dice = fields.Integer(**reply("The dice on the table."))


class HindsightSchema(ReplySchema):
    """A bid or a paso, as if it had been doubted at once, on the dice that lay there then."""

    was_true = fields.Boolean(
        **reply("False for a bluff, or bad luck. A double is true if its seat was right.")
    )
    count = fields.Integer(**reply("Unless a paso: what counted toward the bid.", optional=True))


class SpecialCupSchema(ReplySchema):
    """A cup that counted as a whole, and not die by die."""

    seat = fields.Integer(**reply("Whose it is."))
    rule = fields.String(**reply("`counts_nothing`, `staircase` or `five_alike`. More may come."))
    count = fields.Integer(**reply("What it counted."))


class ResolutionSchema(ReplySchema):
    """How a round ended."""

    left_out = ("wild_count", "remarks")

    call = fields.String(**reply("`dudo` or `calza`."))
    bid = fields.Nested(BidSchema, **reply("The bid that was challenged."))
    bidder = fields.Integer(**reply("The seat that made it."))
    caller = fields.Integer(**reply("The seat that called."))
    palifico = fields.Boolean(**reply("Whether the round that ended was palifico."))
    count = fields.Integer(**reply("The dice that count toward the bid."))
    counted_faces = common.integers("The faces that count: the bid's, and any wild one.")
    matches = common.integers("For each seat, what its cup counts.")
    caller_was_right = fields.Boolean(**reply("Whether the call succeeded."))
    loser = fields.Integer(
        **reply(
            "The seat that lost the call, if one did. Only it can start palifico.", optional=True
        )
    )
    gainer = fields.Integer(
        **reply("The seat that gains a die or a life, if one does.", optional=True)
    )
    dice_counts = common.integers("For each seat, the dice that it has now.")
    played_with_one_die = common.integers(
        "The seats that have finished a round holding one die. Send it back with later calls."
    )
    next_round = fields.Nested(NextRoundSchema, **reply("Absent with a `winner`.", optional=True))
    winner = fields.Integer(
        **reply("The seat in first place, once the game is over.", optional=True)
    )
    round = fields.Integer(**reply("In a game: the round that ended.", optional=True))
    move_index = fields.Integer(**reply("In a game: the call's index in `moves`.", optional=True))
    dice_changes = common.integers("For each seat, the dice that it gained or, below 0, lost.")
    passer = fields.Integer(
        **reply(
            "The seat whose paso was doubted, if one was. `bid`, `bidder` and the count then "
            "describe the standing bid, which had no bearing.",
            optional=True,
        )
    )
    message = fields.String(
        **reply("What was found and why, naming no player, in the language of `Accept-Language`.")
    )
    cups = fields.List(
        fields.List(fields.Integer()),
        **reply("In a game with a record: the faces under each cup.", optional=True),
    )
    history = fields.List(
        fields.Nested(HistoryEntrySchema),
        **reply("In a game with a record: the round's moves before its last.", optional=True),
    )
    lives = common.integers("Under `lose_lives`: each seat's lives now.", optional=True)
    life_changes = common.integers(
        "Under `lose_lives`: the lives that each seat gained or, below 0, lost.", optional=True
    )
    standings = fields.List(
        fields.Nested(StandingSchema),
        **reply("Under `shed_dice`: each seat that has a place now.", optional=True),
    )
    hindsight = fields.List(
        fields.Nested(HindsightSchema),
        **reply(
            "With `history`: one for each of its entries. Absent if dice were shown, unless "
            "each such move is in this request with its `cup_before`.",
            optional=True,
        ),
    )
    special_cups = fields.List(
        fields.Nested(SpecialCupSchema),
        **reply("Each cup that counted as a whole, if any did.", optional=True),
    )
    stakes = fields.Integer(
        **reply("With `doubling`: 1, 2, 4 or 8, as they stood when it ended.", optional=True)
    )
    conceded = fields.Boolean(
        **reply("True if the `loser` gave up, and so paid at half the `stakes`.", optional=True)
    )


@dataclass(frozen=True, kw_only=True)
class WordedResolution(Resolution):
    message: str


def worded(resolution: Resolution, language: str, ruleset: str) -> WordedResolution:
    message = cachito_rules.describe(resolution, language, ruleset)
    values: dict[str, Any] = vars(resolution) | {"message": message}
    return WordedResolution(**values)
