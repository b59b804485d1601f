"""What holds in the round after a loss."""

from collections.abc import Sequence
from dataclasses import dataclass

from marshmallow import fields

import cachito_rules
from cachito_rules import Bid, Restrictions

from ..contract.fields import Boolean, Nested, reply
from ..contract.operations import Conflicts, Resource
from ..contract.schemas import ReplySchema
from ..schemas import common
from ..schemas.house_rules import RulesChoice, RulesChoiceSchema
from .examples import palifico as examples

resource = Resource("Palifico", "The special round after a player drops to one die.")


class RestrictionsRequestSchema(RulesChoiceSchema):
    """The table after a round."""

    dice_counts = common.dice_counts("For each seat, the dice that it has after the loss.")
    loser = common.seat(
        "The seat that lost a die. Absent in the first round, and after a right calza.",
        optional=True,
    )
    played_with_one_die = common.played_with_one_die()
    previous = Nested(common.BidSchema, "The new round's last bid, if it has one.", optional=True)
    wild_was_bid = Boolean(
        "Whether a bid of the wild face has ended the new round's wilds. Needed with a `previous`, "
        "by `wild_until_bid` and `opening_wild_ends_wilds`.",
        optional=True,
    )


@dataclass(frozen=True, kw_only=True)
class RestrictionsRequest(RulesChoice):
    dice_counts: Sequence[int]
    loser: int | None = None
    played_with_one_die: Sequence[int] = ()
    previous: Bid | None = None
    wild_was_bid: bool | None = None


class RestrictionsSchema(ReplySchema):
    """Whether a round is palifico, and what holds in it."""

    palifico = fields.Boolean(**reply("Whether the round is palifico."))
    starter = fields.Integer(
        **reply(
            "The seat that opens, where the `loser` decides it: in palifico, or under "
            "`next_starter: loser`, unless the loser is out and the winner opens instead.",
            optional=True,
        )
    )
    may_open_with_aces = fields.Boolean(
        **reply("Whether the starter may open with aces. Comes with `starter`.", optional=True)
    )
    wild_faces = common.integers("The faces that are wild. Empty in palifico.")
    may_change_face = common.integers(
        "The seats that may change the face. In an ordinary round, every seat with dice."
    )
    locked_face = fields.Integer(**reply("In palifico: the face of `previous`.", optional=True))


@resource.post(
    "/v1/palifico/restrictions",
    "getPalificoRestrictions",
    RestrictionsRequestSchema,
    RestrictionsSchema,
    examples=examples.RESTRICTIONS,
    conflicts=Conflicts(
        {
            "too_many_dice": "a count is above `dice_per_player`.",
            "game_over": "fewer than two seats have dice.",
            "no_such_seat": "a seat named is not at the table.",
            **common.NO_ZHAI,
            **common.CONTEXT_NEEDED,
        },
        examples.CONFLICT,
    ),
)
def get_palifico_restrictions(request: RestrictionsRequest) -> Restrictions:
    """Say whether the next round is palifico, and what holds in it

    In palifico nothing is wild, the loser opens, and the others keep that face.
    """
    return cachito_rules.palifico_restrictions(
        request.dice_counts,
        loser=request.loser,
        played_with_one_die=request.played_with_one_die,
        previous=request.previous,
        wild_was_bid=request.wild_was_bid,
        rules=request.rules,
    )
