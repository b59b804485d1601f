"""The reply that a game's review and a table's share."""

from dataclasses import dataclass

from marshmallow import fields

import cachito_bots
from cachito_bots import SuggestedMove
from cachito_rules import Terms

from ..contract.fields import reply
from ..contract.schemas import ReplySchema
from . import common
from .narration import TermsSchema
from .resolutions import ResolutionSchema, WordedResolution
from .states import HistoryEntrySchema, MoveSchema
from .table_views import SeatInViewSchema


class ReviewedChoiceSchema(ReplySchema):
    """A move that the coach weighed."""

    move = fields.Nested(MoveSchema, **reply("The move."))
    grade = fields.String(**reply("The grade that it would have had."))
    chance = fields.Float(**reply("That it was true or right.", format="double"))


class ReviewedRoundSchema(ReplySchema):
    """A round that has ended. It has a `resolution` or `forfeited_by`."""

    round = fields.Integer(**reply("Its number."))
    history = fields.List(fields.Nested(HistoryEntrySchema), **reply("Its moves but the last."))
    stand_ins = common.integers(
        "The `history_index` of each move that a computer made for the seat."
    )
    dice_counts = common.integers("Each seat's dice, as the round began.")
    palifico = fields.Boolean(**reply("Whether it was palifico."))
    lives = common.integers("Under `lose_lives`: each seat's, as it began.", optional=True)
    resolution = fields.Nested(ResolutionSchema, **reply("If cups were lifted.", optional=True))
    forfeited_by = fields.Integer(**reply("The seat that left, and so voided it.", optional=True))


class CountedSchema(ReplySchema):
    """The sum that a player would do for a bid."""

    held = fields.Integer(**reply("What the seat's cup counted, or after a show its shown dice."))
    shown = fields.Integer(**reply("What the others had shown."))
    needed = fields.Integer(**reply("How many more the bid needed."))
    unseen = fields.Integer(**reply("The dice that could supply them."))


class ReviewedMoveSchema(ReplySchema):
    """One of the seat's moves, judged by what the seat could know at the time."""

    move_index = fields.Integer(**reply("Its index in `moves`."))
    round = fields.Integer(**reply("The round that it was made in."))
    grade = fields.String(**reply("`good`, `doubtful`, `mistake` or `blunder`."))
    loss = fields.Float(
        **reply("How much less it was worth than the best, in dice or lives.", format="double")
    )
    chance = fields.Float(
        **reply("That it was true or right, from the seat's cup and shown dice.", format="double")
    )
    better = fields.Nested(
        MoveSchema,
        **reply(
            "Unless it was `good`, or was a call out of turn that was better left unmade.",
            optional=True,
        ),
    )
    text = fields.String(**reply("Unless it was `good`: why, in numbers.", optional=True))
    counted = fields.Nested(
        CountedSchema, **reply("For a bid, or a call or double on one.", optional=True)
    )
    better_chance = fields.Float(
        **reply("With `better`: its `chance`, on the same footing.", format="double", optional=True)
    )
    move = fields.Nested(MoveSchema, **reply("What was played."))
    cup = common.integers("What the seat then held, if that is known.", optional=True)
    history_index = fields.Integer(
        **reply("Its place in its round's `history`. A round's last move comes after them all.")
    )
    wild_faces = common.integers("What was wild when it was made.")
    choices = fields.List(
        fields.Nested(ReviewedChoiceSchema),
        **reply("With `better`: the move played, that one, and up to two more.", optional=True),
    )


class AdviceSchema(ReplySchema):
    """A sentence about one of the seat's habits."""

    kind = fields.String(
        **reply(
            "`doubts_too_soon`, `doubts_too_late`, `risky_bids`, `bids_too_high`, "
            "`hopeful_calza`, `misjudges_stakes`, `bids_give_away`, `always_bluffs` or "
            "`well_played`. More may come."
        )
    )
    text = fields.String(**reply("Plain text."))


class ReviewSchema(ReplySchema):
    """How one seat played. It is a model's opinion."""

    moves = fields.List(
        fields.Nested(ReviewedMoveSchema),
        **reply("The seat's moves, but for any made on dice that are not known."),
    )
    accuracy = fields.Integer(**reply("0 to 100, for the whole game. With no moves, 100."))
    advice = fields.List(fields.Nested(AdviceSchema), **reply("Up to three, most useful first."))
    winning_chances = fields.List(
        fields.Float(metadata={"format": "double"}),
        **reply("The seat's chance of winning, at the start of each round and at the end."),
    )
    turning_points = common.integers("The `move_index` of each of its three costliest faults.")
    summary = fields.String(**reply("The accuracy, advice and turning points, a line each."))
    seat = fields.Integer(**reply("The seat that is reviewed."))
    seats = fields.List(fields.Nested(SeatInViewSchema), **reply("Every seat, in order."))
    language = fields.String(**reply("The language that it is worded in, such as `es`."))
    terms = fields.Nested(TermsSchema, **reply("This table's words."))
    rounds = fields.List(
        fields.Nested(ReviewedRoundSchema),
        **reply("Each that has ended. The first leads from the first of `winning_chances`."),
    )


# These say what a review always has, though one that an earlier release pickled may lack it.
@dataclass(frozen=True, kw_only=True)
class ReviewedMove(cachito_bots.ReviewedMove):
    move: SuggestedMove


@dataclass(frozen=True)
class ReviewedRound(cachito_bots.ReviewedRound):
    resolution: WordedResolution | None = None


@dataclass(frozen=True, kw_only=True)
class Review(cachito_bots.Review):
    moves: tuple[ReviewedMove, ...]
    terms: Terms
    rounds: tuple[ReviewedRound, ...]
