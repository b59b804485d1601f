"""A coach's review of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from marshmallow import fields

import cachito_bots
from cachito_bots import MAX_REVIEWED_MOVES, Review
from cachito_rules import MAX_SEATS, GameState, Move

from ..contract.fields import List, Nested, reply
from ..contract.limits import MAX_MOVES
from ..contract.operations import Conflicts, Resource
from ..contract.schemas import ReplySchema, RequestSchema
from ..schemas import common, narration
from ..schemas.states import IMPOSSIBLE_STATE, GameStateSchema, MoveSchema
from .examples import reviews as examples

resource = Resource("Reviews", "A coach, who grades one seat's moves after a game.")


class ReviewRequestSchema(RequestSchema):
    """A game, such as a table's `replay`, and the seat to review."""

    state = Nested(GameStateSchema, "The state that the moves start from.")
    moves = List(Nested(MoveSchema), 0, MAX_MOVES, "The moves, each call with its `cups`.")
    seat = common.seat("The seat to review.")
    names = List(narration.name(), 0, MAX_SEATS, "One for each seat, if any.", optional=True)


@dataclass(frozen=True, slots=True)
class ReviewRequest:
    moves: Sequence[Move]
    state: GameState
    seat: int
    names: Sequence[str] = ()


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


@resource.post(
    "/v1/games/review",
    "reviewGame",
    ReviewRequestSchema,
    ReviewSchema,
    examples=examples.REVIEW,
    conflicts=Conflicts(
        {
            "malformed_move": "a move lacks what it needs, such as a call's cups.",
            **IMPOSSIBLE_STATE,
            **narration.CONFLICTS,
            "no_such_seat": "`seat` is not at the table.",
            "too_many_moves": f"the seat made more than {MAX_REVIEWED_MOVES} moves.",
            "impossible_game": "a move is illegal, or its `cup_before` cannot be right.",
        },
        examples.CONFLICT,
    ),
)
def review_game(request: ReviewRequest, language: str) -> Review:
    """Review one seat's game

    Only finished rounds are reviewed, and the other cups never change a move's grade.
    """
    names = request.names or None
    return cachito_bots.review(
        request.state, request.moves, request.seat, names=names, language=language
    )
